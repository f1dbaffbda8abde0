package review

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Finding is a fact about one move.
type Finding struct {
	Move        int // its Number
	Explanation *message.Message
	Better      *Option // nil if no placement of that pair was
	Cost        int     // in steps of a chain, roughly; it only puts findings in order
}

// ID names the kind of finding, such as "cut".
func (f Finding) ID() string { return strings.TrimPrefix(f.Explanation.ID, "review.") }

// A judge adds findings to the moves of a game.
type judge []Move

func (j judge) add(i int, cost int, better *Option, explanation *message.Message) {
	m := &j[i]
	m.Findings = append(m.Findings, Finding{m.Number, explanation, better, cost})
	slices.SortStableFunc(m.Findings, func(a, b Finding) int { return b.Cost - a.Cost })
}
