// Package fight chooses the bot's moves in a match.
//
// Two networks, both learned by self-play, do the knowing. The first gives a field's
// [Curve]: how large a chain it can fire by each of several deadlines. The second, the
// [Judge], compares the two sides' curves, the garbage that waits and the answers in
// sight, and gives the odds of winning. A [Search] plays the visible pairs through the
// match's own timing, offset and falls, and takes the line with the best odds. No rule
// says when to harass, to answer or to fire.
package fight

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A Style is how much a search sees and does.
type Style struct {
	Pairs   int  // of its own that it looks at, from 1 to 3
	Watch   int  // of the opponent's that it looks at, from 0 to 3
	Width   int  // lines that are kept after each pair
	Guesses int  // at the pairs that follow, shared among the best first moves
	Wary    bool // it expects the opponent to build in ways of its own
	Delay   int  // frames that each move takes beyond the quickest
	FireAt  int  // if not 0, it fires any chain of so many steps, wise or not
}

// A Search thinks about one move at a time, on one goroutine.
type Search struct {
	Style
	Brain     *Brain
	Stopped   func() bool // may be nil
	Positions int         // evaluated so far

	view   versus.View
	random rand.PCG
	luck   uint64 // chooses the columns of garbage
	rival  rival

	gauge   Gauge
	movers  [3]Mover
	lines   []Line
	fields  []puyo.Field
	stances []stance
	seen    []int32
	ranks   []rank
}

// A Line is some moves, and where they leave the bot.
type Line struct {
	Moves  [3]puyo.Placement
	Depth  int
	Known  int // how many of Moves come before any garbage falls, in columns that are a guess
	Odds   float32
	Chance float32     // of winning
	Chain  puyo.Result // the best on the way
	Hope   float32     // the power that the field has in the long run

	field         puyo.Field
	frame         int // at which the next pair is due
	attack        puyo.Attack
	ready, coming int
	buried        bool
	// The garbage above the opponent: the largest batch, the frame at which it can fall, and the batches before and after it.
	sent, sentAt, before, after int
	eager                       float32 // what FireAt adds to the odds
	risk                        float32 // what towers on the way take from them
}

// On a field of fewer puyos than opening, the seed decides between moves that are about as good.
const opening = 8

// lost is the odds of a line that loses at once. Losing later is a little better.
const lost = -100

// Rank returns the best line for each placement of the pair in hand, best first. Guesses draw from so many colors.
func (s *Search) Rank(view versus.View, colors int, seed uint64) []Line {
	s.view = view
	s.random.Seed(view.You.Field.Hash(), seed)
	s.luck = s.random.Uint64()
	s.watch(view.Opponent)
	you := &view.You
	layer := []Line{{field: you.Field, frame: view.Frame, attack: puyo.Attack{Points: you.Remainder, AllClear: you.AllClear}, ready: you.Ready, coming: you.Coming}}
	layer[0].sent, layer[0].sentAt = s.rival.Ready, s.rival.FreeAt+1
	var best []Line
	for depth, pair := range you.Pairs[:s.Pairs] {
		lines := s.expand(layer, pair)
		if depth == 0 {
			best = slices.Clone(lines)
		}
		// A first move that falls out of the beam keeps its last line, and ranks below those that stay.
		for i := range lines {
			b := &best[slices.IndexFunc(best, func(l Line) bool { return l.Moves[0] == lines[i].Moves[0] })]
			if b.Depth < lines[i].Depth || b.Odds < lines[i].Odds {
				*b = lines[i]
			}
		}
		if depth+1 < s.Pairs {
			layer = s.keep(layer, s.Width)
		}
	}
	for i := range best {
		if best[i].Chance = Chance(best[i].Odds); you.Field.Count(puyo.Empty) > puyo.Columns*puyo.Rows-opening {
			best[i].Odds += float32(s.random.Uint64()>>56) / 8192
		}
	}
	slices.SortStableFunc(best, func(a, b Line) int {
		return cmp.Or(cmp.Compare(one(b.Odds > lost/2), one(a.Odds > lost/2)), b.Depth-a.Depth, cmp.Compare(b.Odds, a.Odds))
	})
	if s.Guesses > 0 {
		s.guess(best, colors)
	}
	return best
}

// expand sets the search's lines to those that a pair makes of some others, each with its odds.
func (s *Search) expand(parents []Line, pair puyo.Pair) []Line {
	s.lines = s.lines[:0]
	size := 64
	for size < 48*len(parents) {
		size *= 2
	}
	s.seen = slices.Grow(s.seen[:0], size)[:size]
	clear(s.seen)
	for p := range parents {
		outcomes := s.movers[0].Outcomes(&parents[p].field, pair)
		for i := range outcomes {
			s.lines = append(s.lines, parents[p])
			s.play(&s.lines[len(s.lines)-1], &outcomes[i])
			if parents[p].Depth > 0 {
				s.merge()
			}
		}
	}
	s.judge(s.lines, nil)
	return s.lines
}

// merge drops the last line, or an earlier one, if both come to the same and only one is quicker.
func (s *Search) merge() {
	last := &s.lines[len(s.lines)-1]
	for slot := int(last.field.Hash() >> 40); ; slot++ {
		at := &s.seen[slot&(len(s.seen)-1)]
		if *at == 0 {
			*at = int32(len(s.lines))
			return
		}
		if old := &s.lines[*at-1]; old.field == last.field && old.Chain == last.Chain && old.sentAt == last.sentAt && old.ready+old.coming == last.ready+last.coming {
			if last.frame < old.frame {
				*old = *last
			}
			s.lines = s.lines[:len(s.lines)-1]
			return
		}
	}
}

// play extends a line by a move, as the match would if the opponent fired nothing new.
func (s *Search) play(l *Line, o *Outcome) {
	if l.Depth < len(l.Moves) {
		l.Moves[l.Depth] = o.Placement
	}
	if l.Depth++; !l.buried {
		l.Known = l.Depth
	}
	l.field, l.frame = o.Field, l.frame+s.Delay+o.Frames
	if l.attack.Points += o.Drop; o.Chains > 0 {
		sent := timing.Offset(timing.Send(&l.attack, o.Score, timing.Rate(l.frame)), &l.coming, &l.ready)
		if l.attack.AllClear = o.Field == (puyo.Field{}); sent > l.sent {
			l.sent, l.sentAt, l.before, l.after = sent, l.frame, l.before+l.sent+l.after, 0
		} else {
			l.after += sent
		}
		if o.Score > l.Chain.Score {
			l.Chain = o.Result
		}
		if s.FireAt > 0 && o.Chains >= s.FireAt {
			l.eager = max(l.eager, float32(40-8*l.Depth))
		}
	}
	l.risk += tower(&l.field)
	if l.frame >= s.rival.FreeAt {
		l.ready, l.coming = l.ready+l.coming, 0
	}
	if count := min(l.ready, timing.MostGarbage); count > 0 {
		counts := timing.Spread(count, s.luck)
		if l.field.Height(2)+count/puyo.Columns == puyo.VisibleRows-1 && count%puyo.Columns > 0 {
			counts[2] = count/puyo.Columns + 1 // never stake the game on luck
		}
		l.frame, l.ready = l.frame+timing.Garbage(&l.field, counts), l.ready-count
		l.field.DropGarbage(counts)
		l.buried = true
	}
}

// tower is the cost of a losing column that stands out, so that four rows would end the game. The judge
// minds that only if the opponent seems able to send them, and an opponent may be stronger than it seems.
func tower(field *puyo.Field) float32 {
	const safe = puyo.VisibleRows - 5
	if field.Height(2) <= safe {
		return 0
	}
	mean := puyo.Rows - field.Count(puyo.Empty)/puyo.Columns
	return float32(max(field.Height(2)-max(safe, mean+1), 0)) / 4
}

// judge sets the odds of some lines. If there is just one, it can also give its facts.
func (s *Search) judge(lines []Line, only *Facts) {
	s.fields = s.fields[:0]
	for i := range lines {
		s.fields = append(s.fields, lines[i].field)
		if garbage := lines[i].ready + lines[i].coming; garbage > 0 && garbage <= mostBuried {
			s.fields = append(s.fields, lines[i].field)
			s.fields[len(s.fields)-1].DropGarbage(timing.Spread(garbage, s.luck))
		}
	}
	s.stances = slices.Grow(s.stances[:0], len(s.fields))[:len(s.fields)]
	s.gauge.Look(s.fields, func(i int, sight *Sight) { s.stances[i].set(&s.fields[i], sight, s.Brain) })
	s.Positions += len(s.fields)
	var sums Sums
	var hopeless stance
	for i, next := 0, 0; i < len(lines); i, next = i+1, next+1 {
		l, mine, buried := &lines[i], &s.stances[next], &hopeless
		if garbage := l.ready + l.coming; garbage > 0 && garbage <= mostBuried {
			if next++; !s.fields[next].Dead() {
				buried = &s.stances[next]
			}
		}
		if l.field.Dead() {
			l.Odds, l.Hope = lost+float32(l.frame-s.view.Frame)/256, 0
			continue
		}
		var facts Facts
		s.describe(&facts, l, mine, buried)
		l.Odds, l.Hope = s.Brain.Judge.Odds(&facts, &sums)+l.eager-l.risk, mine.curve[Jab-1]
		if only != nil {
			*only = facts
		}
	}
}

// Facts returns what the judge was told about a line of the latest Rank, unless it loses.
func (s *Search) Facts(line Line) (facts Facts, alive bool) {
	s.judge([]Line{line}, &facts)
	return facts, !line.field.Dead()
}

func (s *Search) describe(facts *Facts, l *Line, mine, buried *stance) {
	r := &s.rival
	theirFrame := r.FreeAt
	later := max(l.frame, theirFrame)
	rate := timing.Rate(later)
	*(*[4]float32)(facts[generalAt:]) = [4]float32{1, float32(70-rate) / 64, r.best, 4 * r.jab}
	mine.describe(facts[MineAt:], later-l.frame, l.attack.AllClear)
	r.stance.describe(facts[TheirsAt:], later-theirFrame, r.AllClear)
	if garbage := l.ready + l.coming; garbage > 0 {
		t := threat{garbage: garbage, frames: 1, allClear: l.attack.AllClear, buried: buried}
		if l.coming > l.ready {
			t.frames = theirFrame - l.frame
		}
		t.describe(facts[ThreatAt:], mine, rate)
	}
	if garbage := l.before + l.sent + l.after; garbage > 0 {
		t := threat{garbage: garbage, frames: l.sentAt - theirFrame, allClear: r.AllClear, buried: s.buriedBy(garbage)}
		t.inSight = r.answers(facts[answersAt:], &t, rate)
		t.describe(facts[AttackAt:], &r.stance, rate)
		facts[answersAt+5], facts[answersAt+6] = float32(min(l.before, 32))/16, float32(min(l.after, 32))/16
		facts[answersAt+7] = float32(min(l.frame-l.sentAt, 256)) / 256
	}
}

// A rank is a line's odds and its place.
type rank struct {
	odds float32
	at   int32
}

// keep returns the best of the search's lines that are alive, in memory that it may take from a slice.
func (s *Search) keep(to []Line, width int) []Line {
	return s.keepIf(to, width, func(*Line) bool { return true })
}

func (s *Search) keepIf(to []Line, width int, wanted func(*Line) bool) []Line {
	s.ranks = s.ranks[:0]
	for i := range s.lines {
		l := &s.lines[i]
		if l.field.Dead() || len(s.ranks) == width && l.Odds <= s.ranks[width-1].odds || !wanted(l) {
			continue
		}
		at := len(s.ranks)
		for at > 0 && s.ranks[at-1].odds < l.Odds {
			at--
		}
		s.ranks = slices.Insert(s.ranks[:min(len(s.ranks), width-1)], at, rank{l.Odds, int32(i)})
	}
	to = to[:0]
	for _, r := range s.ranks {
		to = append(to, s.lines[r.at])
	}
	return to
}
