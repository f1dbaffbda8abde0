package report

import "github.com/tilefall/tilefall/puyo"

// Puyo is a field's chain.
type Puyo struct {
	Rules  string   `json:"rules"` // "judge" or "tsu"
	Chains int      `json:"chains"`
	Score  int      `json:"score"`
	Steps  []Step   `json:"steps"`
	Field  []string `json:"field"` // at the end
	*TsuChain
}

// TsuChain is what the real game adds to a chain.
type TsuChain struct {
	Start    []string `json:"start"` // settled, before the first step
	Sent     int      `json:"sent"`  // garbage puyos
	AllClear bool     `json:"allClear"`
}

// A Step is one round of popping.
type Step struct {
	Groups []Group  `json:"groups"`
	Score  int      `json:"score"`
	Field  []string `json:"field"` // after the fall
	*TsuStep
}

// TsuStep is what the real game adds to a step, whose score is 10 × Popped × Multiplier.
type TsuStep struct {
	Garbage    []Cell `json:"garbage"` // cleared by the groups
	Popped     int    `json:"popped"`
	ChainPower int    `json:"chainPower"`
	ColorBonus int    `json:"colorBonus"`
	GroupBonus int    `json:"groupBonus"`
	Multiplier int    `json:"multiplier"`
	Sent       int    `json:"sent"`
}

// A Group is the joined puyos of one color that pop together.
type Group struct {
	Color string `json:"color"`
	Cells []Cell `json:"cells"`
}

// NewJudge reports a field of 12 rows, taken as given.
func NewJudge(field puyo.Field) Puyo {
	return newPuyo("judge", field, field.Steps(), puyo.VisibleRows)
}

// NewTsu reports a field of 13 rows, which settles first.
func NewTsu(field puyo.Field) Puyo {
	field.Settle()
	return NewTsuChain(field, field.Steps(), puyo.Attack{})
}

// NewTsuChain reports the steps that follow from start, in a game whose
// earlier chains carried attack over.
func NewTsuChain(start puyo.Field, steps []puyo.Step, attack puyo.Attack) Puyo {
	report := newPuyo("tsu", start, steps, puyo.Rows)
	report.TsuChain = &TsuChain{Start: Rows(start, puyo.Rows)}
	for i, step := range steps {
		sent := attack.Send(step.Score)
		report.Sent += sent
		report.AllClear = step.Field == puyo.Field{}
		report.Steps[i].TsuStep = &TsuStep{
			Garbage:    puyoCells(step.Garbage, puyo.Rows),
			Popped:     step.Popped(),
			ChainPower: step.ChainPower,
			ColorBonus: step.ColorBonus,
			GroupBonus: step.GroupBonus,
			Multiplier: step.Multiplier(),
			Sent:       sent,
		}
	}
	return report
}

func newPuyo(rules string, start puyo.Field, steps []puyo.Step, height int) Puyo {
	report := Puyo{Rules: rules, Chains: len(steps), Steps: make([]Step, len(steps))}
	for i, step := range steps {
		groups := make([]Group, len(step.Groups))
		for j, group := range step.Groups {
			groups[j] = Group{group.Color.String(), puyoCells(group.Cells, height)}
		}
		report.Score += step.Score
		report.Field = Rows(step.Field, height)
		report.Steps[i] = Step{Groups: groups, Score: step.Score, Field: report.Field}
	}
	if len(steps) == 0 {
		report.Field = Rows(start, height)
	}
	return report
}

// Rows returns the lowest height rows of a field, top first.
func Rows(field puyo.Field, height int) []string {
	rows := make([]string, height)
	for i := range rows {
		rows[i] = field.Row(height - 1 - i)
	}
	return rows
}

func puyoCells(positions []puyo.Pos, height int) []Cell {
	cells := make([]Cell, len(positions))
	for i, p := range positions {
		cells[i] = Cell{height - p.Y, p.X + 1}
	}
	return cells
}
