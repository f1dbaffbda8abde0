package json

import (
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
)

// A Hint is the advice on a position.
type Hint struct {
	Field      []string       `json:"field"`
	Played     int            `json:"played"` // the moves that led to it
	GameOver   bool           `json:"gameOver"`
	Pairs      []string       `json:"pairs"`      // those that the bot saw
	Triggers   []Trigger      `json:"triggers"`   // longest first
	Order      []NumberedCell `json:"order"`      // of the first trigger's chain
	Placements []Placement    `json:"placements"` // best first
	Plan       *Plan          `json:"plan"`
	Positions  int            `json:"positions"`
}

// A Trigger is the puyos of one color that would start a chain in one column.
type Trigger struct {
	Column    int    `json:"column"`
	Color     string `json:"color"`
	Needs     int    `json:"needs"`
	Chains    int    `json:"chains"`
	Score     int    `json:"score"`
	Reachable bool   `json:"reachable"`
	Cells     []Cell `json:"cells"`
}

// A NumberedCell is a puyo, and the step in which it vanishes.
type NumberedCell struct {
	Cell
	Step int `json:"step"`
}

// A Placement is one way to play the next pair. Chains and Score are what it pops at once.
type Placement struct {
	Placement string `json:"placement"`
	Expected  int    `json:"expected"`
	Cells     []Cell `json:"cells"`
	Chains    int    `json:"chains"`
	Score     int    `json:"score"`
}

// A Plan is the moves behind the best placement, and the chain that they lead to.
type Plan struct {
	Moves   []PlanMove `json:"moves"`
	Trigger *Trigger   `json:"trigger"` // what the chain still lacks after them
	Chains  int        `json:"chains"`
	Score   int        `json:"score"`
}

// A PlanMove is a pair, which the bot has seen or guessed, and its placement.
type PlanMove struct {
	Pair      string `json:"pair"`
	Placement string `json:"placement"`
	Guessed   bool   `json:"guessed"`
}

// NewHint reports a hint.
func NewHint(hint coach.Hint) Hint {
	h := Hint{
		Field: Rows(hint.Field, puyo.Rows), Played: hint.Played, GameOver: hint.Field.Dead(), Positions: hint.Positions,
		Pairs: listOf(hint.Pairs, puyo.Pair.String), Triggers: listOf(hint.Triggers, newTrigger), Order: []NumberedCell{},
		Placements: listOf(hint.Choices, func(c coach.Choice) Placement {
			return Placement{c.Placement.String(), c.Expected, listOf(c.Cells, tsuCell), c.Chains, c.Score}
		}),
	}
	if len(hint.Triggers) > 0 {
		steps := coach.Order(hint.Triggers[0].Field)
		for y := puyo.Rows - 1; y >= 0; y-- {
			for x := range puyo.Columns {
				if steps[x][y] > 0 {
					h.Order = append(h.Order, NumberedCell{tsuCell(puyo.Pos{X: x, Y: y}), steps[x][y]})
				}
			}
		}
	}
	if plan := hint.Plan; plan != nil {
		h.Plan = &Plan{Moves: []PlanMove{}, Chains: plan.Chain.Chains, Score: plan.Chain.Score}
		for _, move := range plan.Moves {
			h.Plan.Moves = append(h.Plan.Moves, PlanMove{move.Pair.String(), move.Placement.String(), move.Guessed})
		}
		if plan.Trigger != nil {
			h.Plan.Trigger = new(newTrigger(*plan.Trigger))
		}
	}
	return h
}

func newTrigger(t coach.Trigger) Trigger {
	return Trigger{t.X + 1, t.Color.String(), t.Needs, t.Chains, t.Score, t.Reachable, listOf(t.Cells, tsuCell)}
}

func tsuCell(p puyo.Pos) Cell { return Cell{puyo.Rows - p.Y, p.X + 1} }

// listOf converts each item, into a list that is never null.
func listOf[From, To any](items []From, convert func(From) To) []To {
	list := make([]To, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
