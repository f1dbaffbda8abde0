package json

import "github.com/tilefall/tilefall/puyo/nazo/maker"

// A Made is a puzzle with one solution, from gen puzzle or permute.
type Made struct {
	Link       string   `json:"link"`  // with no pair placed
	Pairs      []string `json:"pairs"` // as in a puzzle text, garbage drops included
	Solution   Solution `json:"solution"`
	Difficulty float64  `json:"difficulty"`
	Level      string   `json:"level"`
}

// NewMade reports a puzzle that was made.
func NewMade(made maker.Made) (Made, error) {
	unplaced, err := PuzzleLink(made.Puzzle)
	pairs := make([]string, len(made.Puzzle.Moves))
	for i, move := range made.Puzzle.Moves {
		pairs[i] = move.String()
	}
	return Made{unplaced, pairs, NewSolution(made.Puzzle, made.Solution), made.Difficulty.Score, made.Difficulty.Level.String()}, err
}
