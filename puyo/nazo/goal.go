package nazo

import (
	"fmt"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// A Goal is what a puzzle asks for: a count, a set of puyos to clear, or both
// after the same move. The zero value is no goal, and is never met.
type Goal struct {
	Kind    Kind     // what is counted
	Of      Selector // whose puyos or groups, for CountOnce, CountTotal, Places and Connected
	N       int      // the count to reach
	AtLeast bool     // a count above N will do; otherwise overshooting fails
	Clear   Selector // the puyos of which none may be left, the hidden row included
}

// A Kind is what a goal counts. Where it speaks of some step or group, one is
// enough, wherever it is in the chain, even if another is larger.
type Kind uint8

// The kinds of goal, each with its notation.
const (
	NoCount     Kind = iota // the goal is only Clear
	Chain                   // chain: the steps of this move's chain
	ColorsOnce              // colors-once: the colors that pop in some step of this move
	CountOnce               // count-once: the puyos that pop in some step of this move
	Places                  // places: the groups that pop in some step of this move
	Connected               // connected: the puyos of some group that pops in this move
	ColorsTotal             // colors-total: the colors that have popped in all moves so far
	CountTotal              // count-total: the puyos that have popped in all moves so far
)

var kindNames = [...]string{"none", "chain", "colors-once", "count-once", "places", "connected", "colors-total", "count-total"}

// String returns the kind's name in the goal notation.
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return kindNames[k]
}

// Selects reports whether goals of this kind need a selector in Goal.Of.
func (k Kind) Selects() bool {
	return k == CountOnce || k == CountTotal || k == Places || k == Connected
}

// A Selector says which puyos a goal is about.
type Selector uint8

// The selectors.
const (
	Nothing Selector = iota // no selector: that part of the goal is absent
	All                     // every color, and garbage
	Colored                 // every color
	Garbage                 // plain and hard
	Red
	Green
	Blue
	Yellow
	Purple
)

var (
	selectorNames = [...]string{"none", "all", "colored", "garbage", "R", "G", "B", "Y", "P"}
	selectedCell  = [...]puyo.Cell{Red: puyo.Red, Green: puyo.Green, Blue: puyo.Blue, Yellow: puyo.Yellow, Purple: puyo.Purple}
)

// String returns the selector's name in the goal notation.
func (s Selector) String() string {
	if int(s) >= len(selectorNames) {
		return fmt.Sprintf("Selector(%d)", uint8(s))
	}
	return selectorNames[s]
}

// Matches reports whether the selector covers a cell. None covers an empty one.
func (s Selector) Matches(cell puyo.Cell) bool {
	switch {
	case cell == puyo.Empty || s > Purple:
		return false
	case s == All:
		return true
	case s == Colored:
		return cell.IsColor()
	case s == Garbage:
		return cell.IsGarbage()
	}
	return selectedCell[s] == cell
}

// IsZero reports whether there is no goal.
func (g Goal) IsZero() bool { return g == Goal{} }

// Validate reports why a goal means nothing. The zero Goal is valid.
func (g Goal) Validate() error {
	switch {
	case g.Kind > CountTotal:
		return message.New("nazo.kind-value", "kind", g.Kind)
	case g.Of > Purple || g.Clear > Purple:
		return message.New("nazo.selector-value", "selector", max(g.Of, g.Clear))
	case g.Kind == NoCount && (g.Of != Nothing || g.N != 0 || g.AtLeast):
		return message.New("nazo.count-without-kind")
	case g.N < 0:
		return message.New("nazo.negative-count", "count", g.N)
	case g.Kind.Selects() && g.Of == Nothing:
		return message.New("nazo.needs-selector", "kind", g.Kind)
	case !g.Kind.Selects() && g.Of != Nothing:
		return message.New("nazo.takes-no-color", "kind", g.Kind)
	case (g.Kind == Places || g.Kind == Connected) && g.Of == Garbage:
		return message.New("nazo.garbage-groups", "kind", g.Kind)
	}
	return nil
}
