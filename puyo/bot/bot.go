// Package bot plays Puyo Puyo Tsu. Alone, it builds the biggest chain that it can: it aims
// at [Target] points, which usually takes it 13 or 14 steps. Given an opponent, it plays to win.
//
// [Think] ranks the placements of the pair in hand, [Play] plays a whole game alone, and
// [Level] is a player for a match. The bot sees only the pairs that it is shown. Its effort is counted in
// positions and its arithmetic is exact, so an answer depends on the question
// alone: not on the machine, the kernel, the number of cores or the clock. A new
// release may well play differently.
package bot

import (
	"cmp"
	"context"
	"runtime"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
	"github.com/tilefall/tilefall/puyo/versus"
)

// Target is the score of the chain that the bot aims at. It fires a smaller one
// only when waiting looks worse.
const Target = network.Target

// MaxVisible is the most pairs that a player sees: the one in hand and two more.
const MaxVisible = 3

// A Position is what a player knows.
type Position struct {
	// Field first settles and pops, if it is not at rest.
	Field puyo.Field
	// Pairs are the pair in hand and the preview. Any beyond MaxVisible are ignored.
	Pairs []puyo.Pair
	// MovesLeft counts the pair in hand too. Zero means that the game has no end.
	MovesLeft int
	// Overflowed has the columns that have lost a puyo above row 13. In some
	// editions that puyo stays there, so the bot drops no second one on it.
	Overflowed [puyo.Columns]bool

	// Opponent, if set, makes the bot fight, and the fields below count instead of MovesLeft and
	// Overflowed. [PositionOf] fills them in from a match. Pairs of the opponent that are zero are unknown.
	Opponent *versus.Side
	// Frame is the time in the match, by which Opponent.FreeAt counts too.
	Frame int
	// Ready and Coming are the garbage that waits above the bot, as in a [versus.Side].
	Ready, Coming int
	// Attack is the bot's remainder and all clear.
	Attack puyo.Attack
}

// Options say how hard to think. The zero value is ready to use.
type Options struct {
	// Effort is about how many positions are evaluated for one move, up to
	// MaxEffort. Zero is DefaultEffort. A few hundred are always needed,
	// and a nearly empty field takes a third.
	Effort int
	// Jobs is the most goroutines to use. Zero is one for each core. A fight uses one, and tells no Progress.
	Jobs int
	// Progress, if set, is told now and then the share of the work that is done.
	// It is called on the caller's goroutine.
	Progress func(done float64)
}

// Advice is the bot's opinion of a position.
type Advice struct {
	// Choices has every placement of the pair in hand, best first. It is empty if the game is lost.
	Choices []Choice
	// Plan begins with the best choice.
	Plan Plan
	// Positions is the effort that was spent.
	Positions int
}

// A Choice is one placement of the pair in hand.
type Choice struct {
	Placement puyo.Placement
	// Expected estimates the score of the chain that this choice leads to. It is
	// exact where the chain is in hand, and 0 for one that loses the game.
	Expected int
	// Chance estimates how likely the bot is to win after this choice, against an opponent as strong as itself. Alone, it is 0.
	Chance float64
}

// Think ranks the placements of the pair in hand. If the context ends first, it returns the context's error.
func Think(ctx context.Context, position Position, options Options) (Advice, error) {
	options, err := options.complete()
	if err != nil {
		return Advice{}, err
	}
	if position.Opponent != nil {
		return thinkOfFight(ctx, position, styleOf(options.Effort), 0)
	}
	s, err := newSearch(ctx, position, options)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Choices: s.rank()}
	if len(advice.Choices) > 0 {
		advice.Plan = s.plan(advice.Choices[0].Placement)
	}
	if err := ctx.Err(); err != nil {
		return Advice{}, err
	}
	advice.Positions = int(s.positions.Load())
	return advice, nil
}

// An ArgumentError is a question that the bot cannot take. Every error of this package is one, or the context's.
type ArgumentError struct {
	Name string // of the field or parameter at fault, such as "Pairs", "Effort" or "visible"
	Err  error
}

// Error says what is wrong, and what would do.
func (e *ArgumentError) Error() string { return e.Err.Error() }

// Unwrap returns the reason.
func (e *ArgumentError) Unwrap() error { return e.Err }

func negative(name string) error {
	return &ArgumentError{name, message.New("bot.negative", "name", name)}
}

func (o Options) complete() (Options, error) {
	switch {
	case o.Effort < 0 || o.Effort > MaxEffort:
		return o, &ArgumentError{"Effort", message.New("bot.effort", "effort", o.Effort, "most", MaxEffort)}
	case o.Jobs < 0:
		return o, negative("Jobs")
	}
	cores := runtime.GOMAXPROCS(0)
	o.Effort, o.Jobs = cmp.Or(o.Effort, DefaultEffort), min(cmp.Or(o.Jobs, cores), cores, maxJobs)
	return o, nil
}

func checkPairs(pairs []puyo.Pair) error {
	if len(pairs) == 0 {
		return &ArgumentError{"Pairs", message.New("bot.no-pair")}
	}
	for i, pair := range pairs {
		if !pair.Pivot.IsColor() || !pair.Second.IsColor() {
			return &ArgumentError{"Pairs", message.New("bot.bad-pair", "number", i+1)}
		}
	}
	return nil
}
