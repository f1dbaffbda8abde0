package coach

import (
	"strings"
)

// Best returns as many of the best choices as a person wants to read.
func (h Hint) Best() []Choice { return h.Choices[:min(len(h.Choices), 5)] }

// Rounded returns the expected score, without the digits that mean nothing in an estimate.
func (c Choice) Rounded() int {
	if c.Expected == c.Score {
		return c.Score
	}
	return (c.Expected + 50) / 100 * 100
}

// Notation writes the moves as a puzzle text does, with a question mark after each guessed pair.
func (p Plan) Notation() string {
	var words []string
	for _, move := range p.Moves {
		pair := move.Pair.String()
		if move.Guessed {
			pair += "?"
		}
		words = append(words, pair+"@"+move.Placement.String())
	}
	return strings.Join(words, " ")
}
