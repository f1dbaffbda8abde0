package link

import (
	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// ParseText reads one puzzle in the puzzle text:
//
//	version: 1
//	title: Two steps
//	author: Anonymous
//	G.....
//	RRG.##
//	pairs: RB@43 (0,1,0,0,0,1) GB  // placed, a garbage drop, not placed
//	goal: chain>=3
//
// Every part is optional, so a bare field is a puzzle too. The rows are those
// of [puyo.Parse], and may follow "field:". The goal is that of
// [nazo.ParseGoal]. A drop of hard garbage stands in square brackets. The version,
// if it is given, comes first.
//
// Errors are of type [*puyo.SyntaxError]. As with [Parse], the puzzle is valid,
// but its field is not settled and its placements are not tried.
func ParseText(text string) (nazo.Puzzle, error) {
	read, err := puzzletext.Parse(text)
	if err != nil {
		m := message.Of(err)
		return nazo.Puzzle{}, &puyo.SyntaxError{Line: m.Line, Column: m.Column, Msg: m.Cause(), Code: m.ID}
	}
	return read.Puzzle, nil
}

// IsText reports whether a text has a line that only a puzzle text has: one
// that starts with a key, such as "pairs:" or "goal:". It may be given just the
// start of a file. A bare field has no such line, although ParseText reads it.
func IsText(text string) bool {
	lines, _ := grid.Lines(text[:min(len(text), maxLength)])
	for _, line := range lines {
		if role, _ := puzzletext.Classify(grid.Plain(line)); role == puzzletext.Key {
			return true
		}
	}
	return false
}
