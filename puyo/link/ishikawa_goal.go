package link

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A goal is three digits: its kind, a selector and a count.
type ishikawaKind struct {
	code   int // for an exact count; the next code means "at least"
	kind   nazo.Kind
	clears bool // the selector says what to clear
}

var ishikawaKinds = [...]ishikawaKind{
	{2, nazo.NoCount, true},
	{10, nazo.ColorsTotal, false},
	{12, nazo.CountTotal, false},
	{30, nazo.Chain, false},
	{32, nazo.Chain, true},
	{40, nazo.ColorsOnce, false},
	{42, nazo.CountOnce, false},
	{44, nazo.Places, false},
	{52, nazo.Connected, false},
}

var ishikawaSelectors = [...]nazo.Selector{nazo.All, nazo.Red, nazo.Green, nazo.Blue, nazo.Yellow, nazo.Purple, nazo.Garbage, nazo.Colored}

// parseIshikawaGoal ignores the digits that a kind doesn't use, and a fourth
// one, because real links have stray values there.
func parseIshikawaGoal(text string) (goal nazo.Goal, err error) {
	values, err := ishikawaDigits.values(text, "goal")
	if err != nil || len(values) == 0 {
		return goal, err
	}
	if len(values) != 3 && len(values) != 4 {
		return goal, message.New("link.goal-length", "text", text)
	}
	code, selector, n := values[0], values[1], values[2]
	i := slices.IndexFunc(ishikawaKinds[:], func(k ishikawaKind) bool {
		return code == k.code || code == k.code+1 && k.kind != nazo.NoCount
	})
	if i < 0 {
		return goal, unsupported(message.New("link.a-goal-kind", "code", rune(text[0])))
	}
	entry := ishikawaKinds[i]
	if entry.kind != nazo.NoCount {
		goal = nazo.Goal{Kind: entry.kind, N: n, AtLeast: code != entry.code}
	}
	switch {
	case !entry.clears && !entry.kind.Selects():
	case selector >= len(ishikawaSelectors):
		return goal, message.New("link.goal-color", "code", rune(text[1]))
	case entry.clears:
		goal.Clear = ishikawaSelectors[selector]
	default:
		goal.Of = ishikawaSelectors[selector]
	}
	return goal, nil
}

func ishikawaKindOf(goal nazo.Goal) int {
	return slices.IndexFunc(ishikawaKinds[:], func(k ishikawaKind) bool {
		return k.kind == goal.Kind && k.clears == (goal.Clear != nazo.Nothing)
	})
}

func ishikawaHoldsGoal(goal nazo.Goal) bool {
	return goal.IsZero() || ishikawaKindOf(goal) >= 0 && goal.N < len(ishikawaDigits)
}

func encodeIshikawaGoal(goal nazo.Goal) string {
	entry := ishikawaKinds[ishikawaKindOf(goal)]
	code, selector := entry.code, goal.Of
	if goal.AtLeast {
		code++
	}
	if entry.clears {
		selector = goal.Clear
	}
	color := max(slices.Index(ishikawaSelectors[:], selector), 0)
	return string([]byte{ishikawaDigits[code], ishikawaDigits[color], ishikawaDigits[goal.N]})
}
