package bot

import (
	"context"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/fight"
	"github.com/tilefall/tilefall/puyo/versus"
)

// MaxLevel is the strongest level. Level 1 is for a beginner.
const MaxLevel = 8

// The weak levels are weak as people are: they are slow, look less far, and fire early.
var levels = [MaxLevel]fight.Style{
	{Pairs: 1, Width: 1, Delay: 260, FireAt: 1},
	{Pairs: 1, Width: 1, Delay: 150, FireAt: 2},
	{Pairs: 2, Width: 2, Delay: 90, FireAt: 3},
	{Pairs: 2, Width: 4, Watch: 1, Delay: 55, FireAt: 5},
	{Pairs: 2, Width: 6, Watch: 2, Delay: 32, FireAt: 8},
	{Pairs: 3, Width: 4, Watch: 3, Delay: 16},
	{Pairs: 3, Width: 10, Watch: 3, Delay: 5},
	styleOf(DefaultEffort),
}

// Level returns a player for a match, from level 1 to [MaxLevel]. It keeps nothing between
// moves, so one view and seed always give one input. Another seed varies its play.
func Level(level int, seed uint64) (versus.Player, error) {
	if level < 1 || level > MaxLevel {
		return nil, &ArgumentError{"level", message.New("bot.level", "level", level, "most", MaxLevel)}
	}
	style := levels[level-1]
	return func(ctx context.Context, view versus.View) (versus.Input, error) {
		advice, err := thinkOfFight(ctx, PositionOf(view), style, seed)
		return inputOf(view, advice, style.Delay, err)
	}, nil
}

// Builder is a player for a match that ignores its opponent, and builds as [Think] does alone.
func Builder(ctx context.Context, view versus.View) (versus.Input, error) {
	advice, err := Think(ctx, Position{Field: view.You.Field, Pairs: view.You.Pairs[:]}, Options{Jobs: 1})
	return inputOf(view, advice, 0, err)
}

func inputOf(view versus.View, advice Advice, delay int, err error) (versus.Input, error) {
	if err == nil && len(advice.Choices) == 0 {
		err = &ArgumentError{"Field", puyo.ErrGameOver}
	}
	if err != nil {
		return versus.Input{}, err
	}
	input := versus.Quickest(view.You.Field, advice.Choices[0].Placement)
	input.Frames += delay
	return input, nil
}
