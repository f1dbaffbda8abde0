// Package rules describes each kind of board by its properties. Code asks for
// the property that it cares about, and never which rule set is in force.
package rules

import "github.com/tilefall/tilefall/internal/kernel"

// Rules say how a board is written, played and shown.
type Rules struct {
	Name    string // as options and JSON spell it
	Letters string // of the cells

	Swaps         bool // it is a full board of any size, and not a field in which puyos fall
	Rows, Columns int  // of a field
	AllRows       bool // a text gives every row, the empty ones too
	HiddenRow     bool // nothing pops in the top row
	Garbage       bool
	Score         bool
	FallsFirst    bool // floating puyos fall before anything pops
	Moves         bool // pairs can be played, so a link or a puzzle text is an input
}

// The rule sets: of Baekjoon 3085, of Baekjoon 11559, and of the real game.
var (
	Candy = &Rules{Name: "candy", Letters: "CPZY", Swaps: true}
	Judge = &Rules{Name: "judge", Letters: "RGBPY.", Rows: kernel.VisibleRows, Columns: kernel.Columns, AllRows: true}
	Tsu   = &Rules{Name: "tsu", Letters: "RGBPY.#H", Rows: kernel.Rows, Columns: kernel.Columns,
		HiddenRow: true, Garbage: true, Score: true, FallsFirst: true, Moves: true}
)

// String returns the name.
func (r *Rules) String() string { return r.Name }
