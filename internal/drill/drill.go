package drill

import (
	"slices"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A State says where a drill stands.
type State string

// The states.
const (
	Building State = "building"
	Finished State = "finished" // by some move, whatever came after
	Spoiled  State = "spoiled"  // it holds a wrong puyo, or its colors leave none for some letter
	Cornered State = "cornered" // every way to play the visible pairs spoils it
)

// A Status is a drill after some moves.
type Status struct {
	State   State
	Outline []Cell
	Wrong   []puyo.Pos
	Score         // so far, or when it was finished
	Best    Score // on this sequence; zero if none was found
	Way     Way   // while building
}

// A Cell is one that the form still lacks, and its color, or Empty while the player may choose.
type Cell struct {
	puyo.Pos
	Letter byte
	Color  puyo.Cell
}

// A Score is the moves that were played, and how many of their puyos are not in the form.
type Score struct{ Moves, Wasted int }

// Judge looks at the end of a replay.
func Judge(form Form, replay nazo.Replay) Status {
	var pairs []puyo.Pair
	var played int
	s := Status{State: Building}
	start, _ := form.read(replay.Start)
	score := func(moves, cells int) Score { return Score{moves, 2*moves - cells + start.cells()} }
	for _, turn := range replay.Turns {
		if turn.Move.IsDrop() {
			continue
		}
		pairs, played = append(pairs, turn.Move.Pair), played+1
		if p, _ := form.read(turn.Field); p.cells() == form.size() && s.State != Finished {
			s.State, s.Score = Finished, score(played, form.size())
		}
	}
	for _, move := range replay.Remaining {
		if !move.IsDrop() {
			pairs = append(pairs, move.Pair)
		}
	}
	if moves := form.fewestMoves(replay.Start, pairs); moves > 0 {
		s.Best = score(moves, form.size())
	}
	if s.State == Finished {
		if s.Moves < s.Best.Moves { // by popping a wrong puyo away, which the search never tries
			s.Best = s.Score
		}
		return s
	}

	p, wrong := form.read(replay.Field)
	s.Score, s.Wrong, s.Outline = score(played, p.cells()), wrong, form.outline(p, replay.Field)
	colors, found := colorsOf(pairs), false
	if wrong != nil || !form.canColor(p.palette, colors) {
		s.State = Spoiled
	} else if s.Way, found = form.quickest(replay.Field, p, pairs[played:min(played+coach.VisiblePairs, len(pairs))], colors); !found {
		s.State = Cornered
	}
	return s
}

func (f *Form) outline(p progress, field puyo.Field) (cells []Cell) {
	for x, column := range f.columns {
		for y := field.Height(x); y < len(column); y++ {
			cells = append(cells, Cell{puyo.Pos{X: x, Y: y}, f.letters[column[y]], p.palette[column[y]]})
		}
	}
	return cells
}

func colorsOf(pairs []puyo.Pair) (colors []puyo.Cell) {
	for _, pair := range pairs {
		colors = append(colors, pair.Pivot, pair.Second)
	}
	slices.Sort(colors)
	return slices.Compact(colors)
}
