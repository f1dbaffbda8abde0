package versus_test

import (
	"slices"

	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A plainMatch follows docs/versus.md one frame and one cell at a time, with countdowns.
type plainMatch struct {
	frame int
	pairs []puyo.Pair
	sides [2]plainSide

	made, offset, fallen, crossed int // garbage, of both sides
}

type plainSide struct {
	field                reference.PuyoField
	phase                versus.Phase
	wait                 int // frames until the phase ends; negative while there is no input
	input                versus.Input
	steps                []reference.PuyoStep
	placed, score        int
	points, ready, comes int
	allClear, lost       bool
}

func (s *plainSide) height(x int) (y int) {
	for y < puyo.Rows && s.field[y][x] != '.' {
		y++
	}
	return y
}

func (s *plainSide) drop(x int, c puyo.Cell) {
	if y := s.height(x); y < puyo.Rows {
		s.field[y][x] = c.String()[0]
	}
}

func (m *plainMatch) rate() int {
	rate := 70
	for i, lower := range []int{52, 34, 25, 16, 12, 8, 6, 4, 3, 2, 1} {
		if m.frame >= (96+16*i)*60 {
			rate = lower
		}
	}
	return rate
}

func (m *plainMatch) lock(s *plainSide) {
	pair, at := m.pairs[s.placed%len(m.pairs)], s.input.Placement
	gap := s.height(at.X) - s.height(at.SecondX())
	s.phase, s.wait = versus.Landing, 28+[]int{0, 19, 24, 28, 31, 34, 37, 40, 42, 44, 46, 48, 50}[max(gap, -gap)]
	if at.Direction == puyo.Down {
		pair.Pivot, pair.Second = pair.Second, pair.Pivot
	}
	s.drop(at.X, pair.Pivot)
	s.drop(at.SecondX(), pair.Second)
	s.placed, s.points, s.score, s.steps = s.placed+1, s.points+s.input.Drop, s.score+s.input.Drop, s.field.Steps()
}

// pop returns the garbage that is left to send.
func (m *plainMatch) pop(s *plainSide) (garbage int) {
	step, fall := s.steps[0], 0
	for x := range puyo.Columns {
		holes := 0
		for y := range s.height(x) {
			if step.Popped[y][x] == '.' {
				holes++
			} else {
				fall = max(fall, holes)
			}
		}
	}
	if s.phase, s.wait = versus.Popping, 78+2*fall; fall == 0 {
		s.wait = 55
	}
	s.field, s.steps, s.score = step.Fell, s.steps[1:], s.score+step.Score
	s.points += step.Score
	if garbage, s.points = s.points/m.rate(), s.points%m.rate(); s.allClear {
		garbage, s.allClear = garbage+30, false
	}
	m.made += garbage
	for _, waiting := range []*int{&s.comes, &s.ready} {
		for garbage > 0 && *waiting > 0 {
			garbage, *waiting, m.offset = garbage-1, *waiting-1, m.offset+2
		}
	}
	return garbage
}

// step plays the present frame. The real match says which columns garbage falls on, and
// how long that takes; step reports whether those were as the rules allow.
func (m *plainMatch) step(real *versus.Match) (lawful bool) {
	var sent [2]int
	var resting [2]bool
	for i := range m.sides {
		switch s := &m.sides[i]; {
		case s.wait != 0:
		case s.phase == versus.Steering:
			m.lock(s)
		case len(s.steps) > 0:
			sent[i] = m.pop(s)
		default:
			resting[i] = true
		}
	}
	for sent[0] > 0 && sent[1] > 0 {
		sent[0], sent[1], m.offset, m.crossed = sent[0]-1, sent[1]-1, m.offset+2, m.crossed+1
	}
	for i := range m.sides {
		s, other := &m.sides[i], &m.sides[1-i]
		if other.comes += sent[i]; resting[i] && s.phase == versus.Popping {
			other.ready, other.comes = other.ready+other.comes, 0
			s.allClear = s.field == reference.ParsePuyo("......")
		}
	}
	for i := range m.sides {
		switch s := &m.sides[i]; {
		case !resting[i]:
		case s.phase != versus.Burying && s.ready > 0:
			shown, count := real.Display(i), 0
			for x, n := range shown.Garbage {
				for range n {
					s.drop(x, puyo.Garbage)
					count++
				}
			}
			if count != min(s.ready, 30) || slices.Max(shown.Garbage[:])-slices.Min(shown.Garbage[:]) > 1 {
				return false
			}
			s.phase, s.wait, s.ready, m.fallen = versus.Burying, shown.Length, s.ready-count, m.fallen+count
		default:
			s.phase, s.wait, s.lost = versus.Steering, -1, s.height(2) >= 12
		}
	}
	return true
}
