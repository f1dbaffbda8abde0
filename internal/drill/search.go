package drill

import (
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
)

const (
	// horizon is the most moves that the best play may take.
	horizon = 40
	// patience is the most steps of a search for it. Only a large form on an unkind sequence needs more.
	patience = 300_000
)

// A search looks for the fewest moves that finish a form, without popping any of it.
type search struct {
	*Form
	pairs []puyo.Pair
	steps int
	// tooFew has, for a progress before some move, a number of moves that would not do even if spare puyos vanished.
	tooFew map[moment]int8
	enough map[moment]int8
	tried  map[attempt]bool
}

type moment struct {
	progress
	move int8
}

type attempt struct {
	field puyo.Field
	move  int
}

// fewestMoves returns the best that a player who knew all the pairs could do, or 0 if it is not found.
func (f *Form) fewestMoves(field puyo.Field, pairs []puyo.Pair) int {
	start, wrong := f.read(field)
	s := search{Form: f, pairs: pairs, tooFew: map[moment]int8{}, enough: map[moment]int8{}, tried: map[attempt]bool{}}
	for moves := 1; moves <= min(len(pairs), horizon) && wrong == nil && s.steps < patience; moves++ {
		if clear(s.tried); s.finishes(field, start, 0, moves) {
			return moves
		}
	}
	return 0
}

// finishes plays on the real field, along the ways that mightFinish leaves open.
func (s *search) finishes(field puyo.Field, p progress, move, left int) bool {
	if p.cells() == s.size() {
		return true
	}
	if !s.mightFinish(p, move, left) || s.tried[attempt{field, move}] {
		return false
	}
	s.tried[attempt{field, move}] = true
	for at := range field.Placements(s.pairs[move]) {
		s.steps++
		if after, next, ok := s.play(field, p, s.pairs[move], at); ok && s.finishes(after, next, move+1, left-1) {
			return true
		}
	}
	return false
}

// mightFinish forgets the spare puyos, which makes most ways to play the same.
func (s *search) mightFinish(p progress, move, left int) bool {
	now := moment{p, int8(move)}
	switch missing := s.size() - p.cells(); {
	case missing == 0:
		return true
	case missing > 2*left || int(s.tooFew[now]) >= left || s.steps >= patience:
		return false
	case s.enough[now] > 0 && int(s.enough[now]) <= left:
		return true
	}
	for at := range (puyo.Field{}).Placements(s.pairs[move]) {
		s.steps++
		if next, ok := s.place(p, s.pairs[move], at); ok && s.mightFinish(next, move+1, left-1) {
			s.enough[now] = int8(left)
			return true
		}
	}
	s.tooFew[now] = int8(left)
	return false
}

// play makes a move, and reports whether it agrees with the form, pops none of it, and keeps the game going.
func (f *Form) play(field puyo.Field, p progress, pair puyo.Pair, at puyo.Placement) (puyo.Field, progress, bool) {
	next, ok := f.place(p, pair, at)
	if !ok {
		return field, p, false
	}
	if field.Place(pair, at); field.Run().Chains > 0 {
		left, wrong := f.read(field)
		ok = left == next && wrong == nil
	}
	return field, next, ok && !field.Dead()
}

// A Way is how to play some pairs.
type Way struct {
	Placements []puyo.Placement
	Cells      [][]puyo.Pos // where each pair lands
	Finishes   bool
	// filled counts the form's cells after the last move, and then after the earlier ones.
	filled, earlier int
	clutter         int
}

func (w Way) beats(other Way) bool {
	switch {
	case w.Finishes != other.Finishes:
		return w.Finishes
	case len(w.Placements) != len(other.Placements):
		return len(w.Placements) < len(other.Placements)
	case w.filled != other.filled:
		return w.filled > other.filled
	case w.earlier != other.earlier:
		return w.earlier > other.earlier
	}
	return w.clutter < other.clutter
}

// clutter is least where the spare puyos lie low, and beside the form rather than on it.
func (f *Form) clutter(field puyo.Field) (sum int) {
	for x, column := range f.columns {
		if height := field.Height(x); len(column) == 0 {
			sum += height * height
		} else {
			sum += max(height-len(column), 0) * height * puyo.Columns
		}
	}
	return sum
}

// quickest returns the way to play the pairs that finishes soonest, or else fills most. It fails if every way spoils the form.
func (f *Form) quickest(field puyo.Field, p progress, pairs []puyo.Pair, colors []puyo.Cell) (best Way, found bool) {
	if done := p.cells() == f.size(); done || len(pairs) == 0 {
		return Way{Finishes: done, filled: p.cells(), clutter: f.clutter(field)}, f.canColor(p.palette, colors)
	}
	for at := range field.Placements(pairs[0]) {
		after, next, ok := f.play(field, p, pairs[0], at)
		if !ok {
			continue
		}
		way, ok := f.quickest(after, next, pairs[1:], colors)
		way.Placements, way.earlier = append([]puyo.Placement{at}, way.Placements...), way.earlier+next.cells()
		if ok && (!found || way.beats(best)) {
			best, found = way, true
			best.Cells = append([][]puyo.Pos{coach.Landing(field, at)}, way.Cells...)
		}
	}
	return best, found
}
