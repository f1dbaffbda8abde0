package puyo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Move is a pair, with its placement if that is known, or a garbage drop.
type Move struct {
	Pair      Pair         // the zero Pair makes the move a garbage drop
	Placement Placement    // where the pair goes, if Placed
	Placed    bool         // ignored in a garbage drop, which leaves no choice
	Garbage   [Columns]int // how many fall on each column in a garbage drop, up to Rows
	Hard      bool         // the garbage that falls is hard
	Guessed   bool         // the pair is not visible yet, and a plan made it up; this plays no part in the game
}

// IsDrop reports whether the move is a garbage drop rather than a pair.
func (m Move) IsDrop() bool { return m.Pair == Pair{} }

// String writes a pair as "RB", a placed pair as "RB@43", a garbage drop as
// "(0,1,0,0,0,1)", and a drop of hard garbage as "[0,1,0,0,0,1]".
func (m Move) String() string {
	switch {
	case m.IsDrop():
		var counts [Columns]string
		for x, count := range m.Garbage {
			counts[x] = strconv.Itoa(count)
		}
		if m.Hard {
			return "[" + strings.Join(counts[:], ",") + "]"
		}
		return "(" + strings.Join(counts[:], ",") + ")"
	case m.Placed:
		return m.Pair.String() + "@" + m.Placement.String()
	}
	return m.Pair.String()
}

// Validate reports why a move is malformed.
func (m Move) Validate() error {
	if m.IsDrop() {
		if slices.Min(m.Garbage[:]) < 0 || slices.Max(m.Garbage[:]) > Rows {
			return message.New("nazo.drop-size", "most", Rows)
		}
		return nil
	}
	switch {
	case !m.Pair.Pivot.IsColor() || !m.Pair.Second.IsColor():
		return message.New("nazo.pair-colors")
	case m.Garbage != [Columns]int{} || m.Hard:
		return message.New("nazo.pair-and-drop")
	case m.Placed && !m.Placement.Valid():
		return message.New("nazo.outside")
	}
	return nil
}
