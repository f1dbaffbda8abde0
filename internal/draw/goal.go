package draw

import (
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// goalInWords spells out a goal for people who don't know its notation.
func goalInWords(goal nazo.Goal) phrase {
	if goal.Clear == nazo.Nothing {
		return countInWords(goal)
	}
	clearing := say(message.GoalClear, selectorInWords(goal.Clear))
	if goal.Kind == nazo.NoCount {
		return clearing
	}
	return say(message.GoalBoth, countInWords(goal), clearing)
}

func countInWords(goal nazo.Goal) phrase {
	comparison := message.GoalExactly
	if goal.AtLeast {
		comparison = message.GoalAtLeast
	}
	amountOf := func(unit message.Unit) phrase { return say(comparison, count(goal.N, unit)) }
	amount, whose := say(comparison, goal.N), selectorInWords(goal.Of)
	switch goal.Kind {
	case nazo.Chain:
		return say(message.GoalChain, amountOf(message.UnitSteps))
	case nazo.ColorsOnce:
		return say(message.GoalColorsOnce, amountOf(message.UnitColors))
	case nazo.ColorsTotal:
		return say(message.GoalColorsTotal, amountOf(message.UnitColors))
	case nazo.CountOnce:
		return say(message.GoalCountOnce, amount, whose)
	case nazo.CountTotal:
		return say(message.GoalCountTotal, amount, whose)
	case nazo.Places:
		return say(message.GoalPlaces, amountOf(message.UnitGroups), whose)
	case nazo.Connected:
		return say(message.GoalConnected, amount, whose)
	}
	return verbatim(goal.String())
}

func selectorInWords(selector nazo.Selector) phrase {
	return say([...]message.Text{
		nazo.Nothing: message.GoalAll,
		nazo.All:     message.GoalAll,
		nazo.Colored: message.GoalColored,
		nazo.Garbage: message.GoalGarbage,
		nazo.Red:     message.GoalRed,
		nazo.Green:   message.GoalGreen,
		nazo.Blue:    message.GoalBlue,
		nazo.Yellow:  message.GoalYellow,
		nazo.Purple:  message.GoalPurple,
	}[selector])
}
