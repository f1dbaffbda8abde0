package scene

import (
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Goal spells out a goal for people who don't know its notation.
func Goal(goal nazo.Goal) *message.Message {
	clearing := message.New("draw.goal-clear", "puyos", selectorInWords(goal.Clear))
	if goal.Kind == nazo.NoCount {
		return clearing
	}
	comparison := ".exactly"
	if goal.AtLeast {
		comparison = ".at-least"
	}
	count := message.New("draw.count."+goal.Kind.String()+comparison, "n", goal.N, "puyos", selectorInWords(goal.Of))
	if goal.Clear == nazo.Nothing {
		return count
	}
	return message.New("draw.goal-both", "count", count, "clear", clearing)
}

func selectorInWords(selector nazo.Selector) *message.Message {
	return message.New("draw.puyos." + strings.ToLower(max(selector, nazo.All).String()))
}
