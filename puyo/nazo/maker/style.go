package maker

import (
	"math/bits"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A style is what one attempt aims for. The first attempts follow published
// puzzles: every puyo pops, garbage is scarce, and the field is low and fairly
// level. Some requests have no such puzzle, so later attempts grow looser.
type style struct {
	looseness int // from 0 to mostLoose

	palette  cellSet
	featured cellSet // the colors that the goal names
	steps    int     // of the last move's chain
	puyos    int     // the fewest colored ones, those of the pairs included
	tries    int     // random changes, before one step of the work is given up
	retreats int     // how often a chain that cannot grow may be cut back instead
	choices  int     // how many ways to add a step are compared for a level field
	ceiling  int     // the highest column before the pairs are lifted off

	earlyGarbage              int // built into the chain
	leastGarbage, mostGarbage int // on the starting field

	spareColored, spareGarbage int // how many puyos the solution may leave behind

	earlyPops bool // a move before the last may pop
	doubles   bool // a pair may have one color
	repairs   int  // for each move
}

const mostLoose = 6

// restyle chooses the goal, if the options leave it open, and the style of the next attempt.
func (s *search) restyle() {
	if s.attempts == 0 || s.Goal.IsZero() && s.attempts%15 == 0 {
		s.gauge = newGauge(s.chooseGoal())
	}
	// Looseness may grow by one each time that the attempts double.
	loose := min(bits.Len(uint(s.attempts/(2*s.Moves))), mostLoose)
	if loose > 0 {
		loose = max(s.below(loose+1), s.below(loose+1))
	}
	// Repeats show that the tidy puzzles of this kind are running out.
	loose = min(loose+s.repeats, mostLoose)
	st := &s.style
	*st = style{looseness: loose, repairs: 1 + loose}
	// A double has half the placements, so it makes a puzzle easier to make and to solve. Authors use few.
	st.doubles = !s.NoDoubles && (s.Level == Easy || s.below(4) < loose+boolInt(s.Level != Hard)+boolInt(s.Colors == 2))
	s.chooseChain()
	s.chooseGarbage()
	st.earlyPops = !isTotal(s.goal.Kind) && s.below(8) < 2*loose+2*boolInt(s.goal.Kind != nazo.Chain)
	st.spareColored = s.below(max(loose-1, 0)*2 + 1)
	if s.goal.Kind == nazo.ColorsTotal && !s.goal.AtLeast {
		st.spareColored += max(st.palette.count()-s.goal.N, 0) // these colors must not pop
	}
	st.ceiling = min(s.Height+(s.Moves+1)/2, kernel.VisibleRows+boolInt(st.steps > 15))
	st.tries = min(12*st.palette.count()*s.Moves+8*st.steps+16*loose, 240)
	st.retreats = st.steps * st.steps / 10
	st.choices = max(min(st.steps-1, 2+st.steps/4, st.palette.count()*s.Moves-1)-loose/2, 1)
}

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// chooseGoal picks one of the two goals that nine in ten published puzzles have.
func (s *search) chooseGoal() nazo.Goal {
	switch {
	case !s.Goal.IsZero():
		return s.Goal
	case s.Moves > 1 && s.below(6) == 0:
		return nazo.Goal{Clear: nazo.All}
	}
	return nazo.Goal{Kind: nazo.Chain, N: s.naturalSteps()}
}

// naturalSteps is a length of chain that gives every pair a part to play.
func (s *search) naturalSteps() int {
	extra := int(s.Level)
	if s.Level == AnyLevel {
		extra = 1 + s.below(3)
	}
	if s.Colors == 2 {
		extra = min(extra-1, s.Moves) // a long chain is hard to build of two colors
	}
	room := (s.Height*kernel.Columns*2/3 + 2*s.Moves - s.fixedGarbage()) / groupSize
	return max(min(max(s.Moves, 2, s.Colors-1)+extra, room), 1)
}

func (s *search) chooseChain() {
	st, goal := &s.style, s.goal
	st.steps = s.naturalSteps()
	switch {
	case goal.Kind == nazo.NoCount && s.Moves > 1:
		st.steps += s.below(2)
	case goal.Kind == nazo.Chain:
		st.steps = goal.N
	case goal.Kind == nazo.CountTotal && s.counted&allColors == allColors:
		st.steps = max(min(goal.N/groupSize-s.below(2)*s.below(2)*boolInt(goal.N >= 3*groupSize), 12), 1)
	case goal.Kind != nazo.NoCount && !isTotal(goal.Kind):
		st.steps = max(st.steps-s.below(3), 1) // one step will hold several groups, or a large one
	}
	if st.looseness > 1 && goal.Kind != nazo.Chain && s.below(2) == 0 {
		st.steps = 1 + s.below(st.steps+2)
	}
	st.steps = min(st.steps, kernel.MaxSteps)
	st.puyos = 2*s.Moves + 2

	for _, named := range [...]cellSet{s.counted, s.cleared} {
		if named.count() == 1 {
			st.featured |= named & allColors
		}
	}
	colors := s.Colors
	if colors == 0 {
		colors = max(min(3+s.below(2), st.steps), 2, s.leastColors())
	}
	// Purple comes last, so that the puzzles of a run share their colors.
	for st.palette = st.featured; st.palette.count() < colors; {
		others := allColors &^ st.palette
		if colors < allColors.count() {
			others &^= 1 << kernel.LastColor
		}
		st.palette |= 1 << s.someColor(others)
	}
}

func (s *search) chooseGarbage() {
	st := &s.style
	needed := s.leastGarbage() - s.HardGarbage
	if s.Garbage == nil {
		st.leastGarbage = max(needed, 0)
		st.earlyGarbage = st.leastGarbage + s.below(2)*(1+s.below(3+st.looseness))
		if s.goal.Kind == nazo.CountTotal && !s.goal.AtLeast && s.counted&(1<<kernel.Garbage) != 0 {
			st.earlyGarbage = max(min(st.earlyGarbage, s.goal.N-groupSize*st.steps), st.leastGarbage)
		}
		st.mostGarbage = st.earlyGarbage + 3 + st.looseness*st.looseness
	} else {
		st.leastGarbage, st.mostGarbage = *s.Garbage, *s.Garbage
		st.earlyGarbage = max(needed, *s.Garbage-s.below(min(*s.Garbage, 4)+1))
	}
	if st.looseness > 0 || s.fixedGarbage() > 2*st.steps {
		st.spareGarbage = st.mostGarbage + s.HardGarbage
	}
}

// presentable reports whether a complete draft has the height, the looks and the level that are wanted.
func (s *search) presentable(d *draft) bool {
	l := looksOf(&d.field)
	return l.tallest <= s.Height && l.colored > 0 && l.tidy(s.style.looseness) &&
		(s.Level == AnyLevel || s.rate(d.field, d.solution()).Level == s.Level)
}
