package nazo

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// dropNotation stands for a garbage drop in a solution.
const dropNotation = "--"

// A Solution is the first moves of a puzzle, with every pair placed. It ends
// with the move that meets the goal.
type Solution []Move

// String writes the placements as players do, with "--" for a garbage drop:
// "3N -- 45".
func (s Solution) String() string {
	var text strings.Builder
	text.Grow(3 * len(s))
	for i, move := range s {
		if i > 0 {
			text.WriteByte(' ')
		}
		if move.IsDrop() {
			text.WriteString(dropNotation)
		} else {
			text.WriteString(move.Placement.String())
		}
	}
	return text.String()
}

// ParseSolution reads placements as [Solution.String] writes them, and gives
// them to the puzzle's first moves. A link after them, as the command prints
// one, is ignored. Whether they solve the puzzle is for Replay to say:
// p.With(solution).Replay().
func (p Puzzle) ParseSolution(text string) (Solution, error) {
	words := strings.Fields(text)
	if n := len(words); n > 0 && strings.HasPrefix(words[n-1], "https://") {
		words = words[:n-1]
	}
	switch {
	case len(words) == 0:
		return nil, message.New("nazo.empty-solution")
	case len(words) > len(p.Moves):
		return nil, message.New("nazo.long-solution", "moves", len(words), "most", len(p.Moves))
	}
	solution := slices.Clone(p.Moves[:len(words)])
	for i, word := range words {
		if err := place(&solution[i], word); err != nil {
			return nil, &MoveError{Number: i + 1, Move: p.Moves[i], Err: err}
		}
	}
	return solution, nil
}

func place(m *Move, word string) (err error) {
	switch {
	case !m.IsDrop():
		m.Placed = true
		m.Placement, err = puyo.ParsePlacement(word)
	case word != dropNotation:
		err = message.New("nazo.placed-drop", "text", word)
	}
	return err
}
