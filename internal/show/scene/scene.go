// Package scene tells why an answer is what it is.
//
// [Candy], [Puyo] and [Replay] turn a result into a [Scene]: panels of
// marked cells, with captions. The packages text and picture below this one show
// a scene, and know nothing of the rules. Only picture links fonts and encoders.
package scene

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// A Scene is the story of one board, in no particular format or language.
type Scene struct {
	Rules    *rules.Rules
	Credit   *message.Message   // a puzzle's title and author, or nil
	Headline []*message.Message // the answer, in a sentence or two
	Notes    []*message.Message // small print
	Panels   []Panel
	Graph    []Bar // only text shows it

	// Crop tells the story again within a number of columns. It is nil where
	// every column matters.
	Crop func(columns int) Scene
}

// Stills returns the panels of a format that does not move.
func (s Scene) Stills() []Panel {
	return slices.DeleteFunc(slices.Clone(s.Panels), func(p Panel) bool { return p.Between })
}

// maxListed is the most moves to come that a scene lists: as many as the solver takes.
const maxListed = 512

// ToCome returns the moves that the story leaves unplayed, and how many more
// there are than it lists.
func (s Scene) ToCome() (listed []Upcoming, more int) {
	if len(s.Panels) == 0 {
		return nil, 0
	}
	return s.Panels[len(s.Panels)-1].Next(maxListed)
}

// A Bar is the longest chain that was ready after a move, and the one that the move started.
type Bar struct {
	Ready, Started int
	Marked         bool
}

// A Panel is one moment of a story.
type Panel struct {
	Grid
	Title   *message.Message
	Popped  []Tally
	Lines   []*message.Message
	Queue   []Upcoming // the moves to come
	Badges  []Badge
	Totals  Totals
	Between bool // only an animation needs it, and keeps the previous captions
}

// IsStep reports whether the panel shows a step of a chain.
func (p Panel) IsStep() bool { return len(p.Popped) > 0 }

// Next returns up to n of the moves to come, and how many follow those.
func (p Panel) Next(n int) (moves []Upcoming, more int) {
	n = min(n, len(p.Queue))
	return p.Queue[:n], len(p.Queue) - n
}

// A Tally counts the cells of one group, or the garbage that a step clears.
type Tally struct {
	Letter byte
	Count  int
}

// An Upcoming move is a pair, or a drop of the garbage that Pivot names.
type Upcoming struct {
	Pivot, Second byte
	Columns       []int  // how many puyos a drop has for each column
	Notation      string // as in a puzzle text
}

// IsDrop reports whether the move is a garbage drop.
func (u Upcoming) IsDrop() bool { return IsGarbage(u.Pivot) }

// Dropped returns the number of puyos in a garbage drop.
func (u Upcoming) Dropped() (total int) {
	for _, n := range u.Columns {
		total += n
	}
	return total
}

// A Badge announces an outcome.
type Badge struct {
	Text *message.Message
	Good bool
}

// Totals run up to and including a panel.
type Totals struct{ Steps, Popped, Score, Sent int }
