package json

import (
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Goal is a goal's notation taken apart, for a form. A part that it lacks is "".
type Goal struct {
	Kind    string `json:"kind"`
	Of      string `json:"of"`
	N       int    `json:"n"`
	AtLeast bool   `json:"atLeast"`
	Clear   string `json:"clear"`

	Description string `json:"description,omitempty"`
}

// NewGoal returns nil for no goal.
func NewGoal(goal nazo.Goal) *Goal {
	if goal.IsZero() {
		return nil
	}
	name := func(part interface{ String() string }) string { return strings.TrimPrefix(part.String(), "none") }
	return &Goal{Kind: name(goal.Kind), Of: name(goal.Of), N: goal.N, AtLeast: goal.AtLeast, Clear: name(goal.Clear)}
}

// notation puts the parts together again. It ignores Of where the kind takes none.
func (g Goal) notation() string {
	var parts []string
	if g.Kind != "" {
		count := g.Kind
		for _, kind := range Goals().Kinds {
			if kind.Kind == g.Kind && len(kind.Selectors) > 0 {
				count += ":" + g.Of
			}
		}
		if g.AtLeast {
			count += ">"
		}
		parts = append(parts, count+"="+strconv.Itoa(g.N))
	}
	if g.Clear != "" {
		parts = append(parts, "clear:"+g.Clear)
	}
	return strings.Join(parts, "&")
}

// GoalChoices are all that a goal's form may offer.
type GoalChoices struct {
	Kinds []GoalKind `json:"kinds"`
	Clear []string   `json:"clear"`
}

// A GoalKind is something to count, with the selectors and the numbers that it takes.
type GoalKind struct {
	Kind      string   `json:"kind"`
	Selectors []string `json:"selectors"`
	Least     int      `json:"least"`
	Most      int      `json:"most"`
}

// largestCount keeps a form's number short. No puzzle pops that many puyos.
const largestCount = 9999

// Goals lists the choices that make a valid goal.
func Goals() (choices GoalChoices) {
	selectors := func(goal func(nazo.Selector) nazo.Goal) []string {
		valid := []string{}
		for selector := nazo.All; selector <= nazo.Purple; selector++ {
			if goal(selector).Validate() == nil {
				valid = append(valid, selector.String())
			}
		}
		return valid
	}
	for kind := nazo.Chain; kind <= nazo.CountTotal; kind++ {
		of := selectors(func(s nazo.Selector) nazo.Goal { return nazo.Goal{Kind: kind, Of: s} })
		choices.Kinds = append(choices.Kinds, GoalKind{kind.String(), of, 0, largestCount})
	}
	choices.Clear = selectors(func(s nazo.Selector) nazo.Goal { return nazo.Goal{Clear: s} })
	return choices
}
