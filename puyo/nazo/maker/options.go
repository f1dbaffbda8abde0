package maker

import (
	"cmp"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// MaxMoves is the most pairs that [Generate] gives a puzzle.
const MaxMoves = 6

// budgetPerMove takes a few seconds.
const budgetPerMove = 200_000_000

// Options say what puzzles to generate. Only Moves must be set.
type Options struct {
	Goal   nazo.Goal // the zero Goal has one chosen for each puzzle
	Moves  int       // the number of pairs, from 1 to MaxMoves
	Colors int       // exactly how many a puzzle has, from 2 to 5; zero has them chosen
	Level  Level     // how hard a puzzle is for its number of moves

	Garbage     *int // exactly how many plain garbage puyos are on the field; nil has them chosen
	HardGarbage int  // exactly how many hard ones
	Height      int  // the most puyos in a column at the start, from 1 to 12; zero means 12
	NoDoubles   bool // no pair has two puyos of one color

	Count int    // how many puzzles; zero means one. A larger count only adds puzzles at the end.
	Seed  uint64 // a seed gives the same puzzles within a release, but may not in the next
	// Budget is the most positions to search for any one puzzle. Zero means 200
	// million for each move.
	Budget int64
	// Jobs is the number of puzzles made at once. Zero means GOMAXPROCS.
	Jobs int
	// Progress is told now and then, on the caller's goroutine, what share of the
	// puzzles is made, from 0 to 1.
	Progress func(done float64)
}

// checked returns the options with their defaults, or says why no puzzle can have them.
func (o Options) checked() (Options, error) {
	const cells = kernel.Columns * kernel.VisibleRows
	o.Height, o.Count = cmp.Or(o.Height, kernel.VisibleRows), cmp.Or(o.Count, 1)
	o.Budget = cmp.Or(o.Budget, budgetPerMove*int64(o.Moves))
	err := cmp.Or(
		o.Goal.Validate(),
		within("moves", o.Moves, 1, MaxMoves),
		within("colors", cmp.Or(o.Colors, 2), 2, allColors.count()),
		within("level", int(o.Level), int(AnyLevel), int(Hard)),
		within("height", o.Height, 1, kernel.VisibleRows),
		within("hard-garbage", o.HardGarbage, 0, cells),
		within("garbage", o.fixedGarbage()-o.HardGarbage, 0, cells),
	)
	if err == nil && (o.Count < 0 || o.Budget < 0 || o.Jobs < 0) {
		err = message.New("make.negative")
	}
	if err != nil {
		return o, err
	}
	return o, o.possible()
}

func within(name string, value, least, most int) error {
	if value < least || value > most {
		return message.New("make.range", "option", name, "value", value, "least", least, "most", most)
	}
	return nil
}

// possible refuses what counting alone shows to have no puzzle.
func (o Options) possible() error {
	goal, colors := o.Goal, cmp.Or(o.Colors, allColors.count())
	clearsColors := selected(goal.Clear)&allColors == allColors
	countsPuyos := goal.Kind == nazo.Connected || goal.Kind.Selects() && goal.Kind != nazo.Places && goal.Of != nazo.Garbage
	// The dead cell stays empty at the start, and no puyo counts above the hidden row.
	room := min(kernel.Columns*o.Height, kernel.Columns*kernel.VisibleRows-1) + 2*o.Moves
	if goal.Kind != nazo.NoCount && !isTotal(goal.Kind) {
		room = min(room, kernel.Columns*puyo.Rows)
	}
	switch {
	case goal.Kind != nazo.NoCount && goal.N == 0:
		return message.New("make.zero", "goal", goal)
	case countsPuyos && goal.N < groupSize && !goal.AtLeast:
		return message.New("make.too-few", "goal", goal)
	case o.leastColors() > colors:
		return message.New("make.needs-colors", "goal", goal, "needed", o.leastColors(), "colors", colors)
	case goal.Kind == nazo.ColorsTotal && !goal.AtLeast && clearsColors && max(o.Colors, 2) > goal.N:
		return message.New("make.colors-left", "goal", goal, "colors", max(o.Colors, 2))
	case o.Garbage != nil && o.leastGarbage() > o.fixedGarbage():
		return message.New("make.needs-garbage", "goal", goal, "needed", o.leastGarbage(), "garbage", o.fixedGarbage())
	case goal.Of == nazo.Garbage && goal.Kind == nazo.CountTotal && !goal.AtLeast && selected(goal.Clear)&(1<<kernel.Garbage) != 0 && o.fixedGarbage() > goal.N:
		return message.New("make.garbage-left", "goal", goal, "garbage", o.fixedGarbage())
	case o.fixedGarbage() >= room-2*o.Moves:
		return message.New("make.no-room", "needed", o.fixedGarbage()+1, "room", room-2*o.Moves)
	case o.leastPuyos(clearsColors) > room:
		return message.New("make.no-room", "needed", o.leastPuyos(clearsColors), "room", room)
	}
	return nil
}

// fixedGarbage is the garbage of both kinds that the options ask for.
func (o Options) fixedGarbage() int {
	if o.Garbage == nil {
		return o.HardGarbage
	}
	return *o.Garbage + o.HardGarbage
}

// leastGarbage is the garbage of both kinds that the goal needs.
func (o Options) leastGarbage() int {
	switch {
	case o.Goal.Of == nazo.Garbage:
		return o.Goal.N
	case o.Goal.Clear == nazo.Garbage && o.Goal.Kind == nazo.NoCount:
		return 1
	}
	return 0
}

func (o Options) leastColors() int {
	if o.Goal.Kind == nazo.ColorsOnce || o.Goal.Kind == nazo.ColorsTotal {
		return o.Goal.N
	}
	return 0
}

// leastPuyos counts those of the field and the pairs.
func (o Options) leastPuyos(clearsColors bool) int {
	n := min(o.Goal.N, 1<<20) // so that no product overflows
	colored, garbage := groupSize, max(o.fixedGarbage(), min(o.leastGarbage(), n))
	switch {
	case !o.Goal.Kind.Selects() || o.Goal.Kind == nazo.Places:
		colored = max(colored, groupSize*n)
	case o.Goal.Of == nazo.All && o.Goal.Kind != nazo.Connected:
		colored = max(colored, n-garbage)
	case o.Goal.Of != nazo.Garbage:
		colored = max(colored, n)
	}
	if clearsColors {
		colored = max(colored, groupSize*o.Colors)
	}
	return colored + garbage
}
