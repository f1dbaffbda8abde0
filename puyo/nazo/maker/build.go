package maker

import (
	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// finale builds the field as the last move leaves it: a chain that meets the goal.
// It keeps so many steps from the end of the chain that it built before.
func (s *search) finale(steps int) (draft, bool) {
	fields := &s.chains
	for retreats := s.style.retreats; steps < s.style.steps; {
		var ok bool
		switch fields[steps+1], ok = s.lengthen(&fields[steps], s.style.steps-steps); {
		case ok:
			steps++
		case retreats > 0:
			steps, retreats = max(steps-1-s.below(2), 0), retreats-1
		case s.goal.Kind == nazo.Chain:
			s.style.steps = 0 // nothing of it can be kept
			return draft{}, false
		default:
			s.style.steps = steps // a shorter chain may do
		}
	}
	return s.enrich(draft{field: fields[steps]}, s.style.earlyGarbage)
}

// lengthen puts one more step before a chain, choosing the best looking of a few.
func (s *search) lengthen(f *kernel.Field, stepsLeft int) (best kernel.Field, ok bool) {
	found, least := 0, 0
	unused := s.style.palette &^ colorsIn(f)
	wantsGarbage := s.below(stepsLeft) < s.style.earlyGarbage-garbage(f)
	for try := 0; try < s.style.tries && found < s.style.choices; try++ {
		colors := s.style.palette
		switch {
		case f.Filled().IsEmpty() && s.style.featured != 0:
			colors = s.style.featured // last in the chain, where it is hardest to get at
		case unused != 0 && s.below(stepsLeft) < unused.count() && (s.goal.Kind != nazo.ColorsTotal || colorsIn(f).count() < s.goal.N):
			colors = unused
		}
		// With few colors, garbage may be the only way to keep two groups apart.
		stuck := try >= s.style.tries/2 && found == 0
		longer, ok := s.precede(f, colors, wantsGarbage && !stuck || stuck && try%2 == 0 && garbage(f) < s.style.mostGarbage)
		if !ok || stepsLeft == 1 && !hasTrigger(&longer) || s.overshoots(&longer) {
			continue
		}
		if f.Filled().IsEmpty() {
			return longer, true // one group looks as good as another
		}
		if cost := looksOf(&longer).blemish(); found == 0 || cost < least {
			best, least = longer, cost
		}
		found++
	}
	return best, found > 0
}

func (s *search) overshoots(f *kernel.Field) bool {
	if !isTotal(s.goal.Kind) {
		return false
	}
	r, _ := s.play(f, nil)
	return r.count > s.goal.N
}

func isTotal(kind nazo.Kind) bool { return kind == nazo.ColorsTotal || kind == nazo.CountTotal }

func garbage(f *kernel.Field) int { return f.Cells(kernel.Garbage).Count() }

// A lack is what a draft still needs.
type lack struct {
	count   int // of the goal
	colors  cellSet
	puyos   int // colored ones, to make the pairs of
	garbage int
	hard    int
}

func (l lack) total() int { return l.count + l.colors.count() + l.puyos + l.garbage + l.hard }

// examine plays a draft's moves. It fails if they no longer work as they
// should, or leave more behind than the style allows.
func (s *search) examine(d *draft, wantGarbage int) (lack, bool) {
	s.positions += tryCost
	if len(d.moves) > 0 && !isQuiet(&d.field) {
		return lack{}, false
	}
	r, made := s.play(&d.field, d.moves)
	if made < len(d.moves) || r.steps == 0 || r.count > s.goal.N || s.cleared.in(&r.field) > 0 ||
		r.field.Colored().Count() > s.style.spareColored || r.field.AnyGarbage().Count() > s.style.spareGarbage ||
		len(d.moves) == 0 && !hasTrigger(&d.field) {
		return lack{}, false
	}
	return lack{
		count:   s.goal.N - r.count,
		colors:  s.style.palette &^ d.colors(),
		puyos:   max(s.style.puyos-d.field.Colored().Count()-2*len(d.moves), 0),
		garbage: max(wantGarbage-garbage(&d.field), 0),
		hard:    max(s.HardGarbage-d.field.Hard().Count(), 0),
	}, true
}

// enrich adds puyos until the draft lacks nothing.
func (s *search) enrich(d draft, wantGarbage int) (draft, bool) {
	lacks, ok := s.examine(&d, wantGarbage)
	for tries := 0; ok && lacks.total() > 0; tries++ {
		if tries == 2*s.style.tries {
			return d, false
		}
		richer := d
		if !s.supply(&richer, lacks) {
			continue
		}
		if now, ok := s.examine(&richer, wantGarbage); ok && now.total() < lacks.total() && now.count <= lacks.count {
			d, lacks, tries = richer, now, 0
		}
	}
	return d, ok
}

// supply makes a random change that may give a draft some of what it lacks.
func (s *search) supply(d *draft, lacks lack) bool {
	f, ceiling := &d.field, s.ceiling(d)
	switch {
	case lacks.count > 0:
		return s.supplyCount(f, lacks.count, ceiling)
	case lacks.colors != 0:
		return s.scatter(f, s.someColor(lacks.colors), s.groupOrSingle(s.style.spareColored > 0), ceiling)
	case lacks.puyos > 0:
		return s.scatter(f, s.someColor(s.style.palette), s.groupOrSingle(true), ceiling)
	case lacks.hard > 0:
		return s.scatter(f, kernel.HardGarbage, 1, ceiling)
	}
	return s.addGarbage(f, lacks.garbage, ceiling)
}

func (s *search) supplyCount(f *kernel.Field, missing, ceiling int) bool {
	colors := s.counted & s.style.palette
	switch s.goal.Kind {
	case nazo.Connected:
		return s.scatter(f, s.someColor(colors), 1+s.below(min(missing, 3)), ceiling)
	case nazo.CountOnce, nazo.CountTotal:
		if s.counted&(1<<kernel.Garbage) != 0 && (colors == 0 || s.below(8) == 0) {
			return garbage(f) < s.style.mostGarbage && s.scatter(f, kernel.Garbage, 1, ceiling)
		}
		// Whole groups come first, since a puzzle of large groups has many solutions.
		if missing < groupSize || s.below(16) == 0 {
			return s.scatter(f, s.someColor(colors), 1, ceiling)
		}
	}
	return s.scatter(f, s.someColor(colors), groupSize, ceiling)
}

func (s *search) groupOrSingle(single bool) int {
	if single && s.below(3) == 0 {
		return 1
	}
	return groupSize
}

func (s *search) addGarbage(f *kernel.Field, most, ceiling int) bool {
	if s.style.spareGarbage > 0 && s.below(2) == 0 {
		return s.underlay(f, most, ceiling)
	}
	return s.scatter(f, kernel.Garbage, 1+s.below(min(most, 2)), ceiling)
}

// ceiling is the height that a draft's columns may reach.
func (s *search) ceiling(d *draft) int {
	if len(d.moves) == s.Moves {
		return s.Height
	}
	return s.style.ceiling
}
