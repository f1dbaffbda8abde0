// Package coach puts together what a hint says about a position: the chains that
// key puyos would start, and the bot's advice. Reports and scenes are made of it.
package coach

import (
	"cmp"
	"context"
	"slices"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// VisiblePairs are the one in hand and the two that the real game previews.
const VisiblePairs = 3

// A Hint is the advice on the position that a replay ends in.
type Hint struct {
	Field    puyo.Field
	Played   int         // the moves that led here
	Pairs    []puyo.Pair // those that the bot saw
	Triggers []Trigger   // longest first
	Choices  []Choice    // best first
	Plan     *Plan       // nil if there are no choices

	Positions int
}

// A Trigger is a key on a field, and the chain that it starts.
type Trigger struct {
	puyo.Key
	puyo.Result
	Cells     []puyo.Pos // where its puyos land
	Reachable bool       // a pair can be steered to its column
	Field     puyo.Field // with the key dropped
}

// A Choice is a placement of the next pair, and what it does at once.
type Choice struct {
	bot.Choice
	puyo.Result
	Cells []puyo.Pos // where the pivot and the second puyo land, unless they are lost
	Field puyo.Field // with the pair dropped
}

// A Plan is the bot's plan, played out.
type Plan struct {
	Moves   []bot.Move
	Trigger *Trigger // nil if the last move fires, or no key would
	Chain   puyo.Result
	Field   puyo.Field // as that chain starts
	Last    []puyo.Pos // the puyos that were dropped last
}

// Advise looks at the end of a replay, and at so many of the pairs that follow.
// A garbage drop among those hides the rest.
func Advise(ctx context.Context, replay nazo.Replay, visible int, options bot.Options) (Hint, error) {
	hint := Hint{Field: replay.Field, Played: len(replay.Turns), Triggers: Triggers(replay.Field)}
	for _, move := range replay.Remaining {
		if move.IsDrop() || len(hint.Pairs) == visible {
			break
		}
		hint.Pairs = append(hint.Pairs, move.Pair)
	}
	if len(hint.Pairs) == 0 {
		return hint, nil
	}
	position := bot.Position{Field: hint.Field, Pairs: hint.Pairs, Overflowed: replay.Game.Overflowed}
	// A game from the empty field is kept to the length of the bot's own, while there is time to fill the field.
	if left := bot.GameMoves - hint.Played; replay.Start == (puyo.Field{}) && left > hint.Field.Count(puyo.Empty)/2 {
		position.MovesLeft = left
	}
	advice, err := bot.Think(ctx, position, options)
	if err != nil || len(advice.Choices) == 0 {
		return hint, err
	}
	for _, c := range advice.Choices {
		game := puyo.Game{Field: hint.Field, Pairs: hint.Pairs}
		turn, _ := game.Place(c.Placement) // every choice is within reach
		hint.Choices = append(hint.Choices, Choice{c, turn.Result, Landing(hint.Field, c.Placement), turn.Start})
	}
	hint.Plan, hint.Positions = playOut(hint.Field, advice.Plan), advice.Positions
	return hint, nil
}

// Triggers lists every key of a field at rest. Of equally long chains, the one that lacks least comes first.
func Triggers(field puyo.Field) (list []Trigger) {
	var keys [puyo.MaxKeys]puyo.Key
	var fields [puyo.MaxKeys]puyo.Field
	for _, key := range keys[:field.Keys(keys[:], fields[:])] {
		list = append(list, newTrigger(field, key))
	}
	slices.SortStableFunc(list, func(a, b Trigger) int {
		return cmp.Or(b.Chains-a.Chains, a.Needs-b.Needs, b.Score-a.Score, a.X-b.X)
	})
	return list
}

func newTrigger(field puyo.Field, key puyo.Key) Trigger {
	t := Trigger{Key: key, Reachable: field.CanReach(puyo.Placement{X: key.X}), Field: field}
	for i := range key.Needs {
		t.Cells = append(t.Cells, puyo.Pos{X: key.X, Y: field.Height(key.X) + i})
	}
	t.Field.DropKey(key)
	field = t.Field
	t.Result = field.Run()
	return t
}

func playOut(field puyo.Field, p bot.Plan) *Plan {
	plan := &Plan{Moves: p.Moves, Chain: p.Chain}
	game := puyo.Game{Field: field}
	for _, move := range p.Moves {
		plan.Last = Landing(game.Field, move.Placement)
		turn, _ := game.Play(move) // the bot has played it
		plan.Field = turn.Start
	}
	if p.Key.Needs > 0 {
		plan.Trigger = new(newTrigger(game.Field, p.Key))
		plan.Field, plan.Last = plan.Trigger.Field, plan.Trigger.Cells
	}
	return plan
}

// Landing returns where the pivot and the second puyo come to lie, without one that is lost.
func Landing(field puyo.Field, at puyo.Placement) []puyo.Pos {
	pivot, second := field.Landing(at)
	return slices.DeleteFunc([]puyo.Pos{pivot, second}, func(p puyo.Pos) bool { return p.Y >= puyo.Rows })
}

// Order returns, for each puyo of a settled field, the step of its chain in which it vanishes, or 0.
func Order(field puyo.Field) (steps [puyo.Columns][puyo.Rows]int) {
	// origins[x] has the row in which each puyo that is still in the column began.
	var origins [puyo.Columns][]int
	for x := range origins {
		for y := range field.Height(x) {
			origins[x] = append(origins[x], y)
		}
	}
	for step := 1; ; step++ {
		gone, score := field.Pop(step)
		if score == 0 {
			return steps
		}
		for x := range origins {
			for y := len(origins[x]) - 1; y >= 0; y-- {
				if gone.Has(x, y) {
					steps[x][origins[x][y]] = step
					origins[x] = slices.Delete(origins[x], y, y+1)
				}
			}
		}
	}
}
