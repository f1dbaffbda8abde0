package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/bot"
)

// BotOptions say what the bot sees, and how hard it thinks. Zero is the default.
type BotOptions struct {
	Bot     bot.Options
	Visible int // pairs, the one in hand included
}

const (
	defaultVisible = 2

	// limitedEffort takes a few seconds in a browser.
	limitedEffort = 1_000_000
)

// Options lists the settings.
func (o *BotOptions) Options(limits Limits) []option.Option {
	most := bot.MaxEffort
	if limits.Search > 0 {
		most = limitedEffort
	}
	effort := option.Int("effort", &o.Bot.Effort, 1, most)
	parseNumber := effort.Parse
	effort.Words = []string{"low", "default", "high"}
	effort.Parse = func(text string) error {
		if i := slices.Index(effort.Words, strings.ToLower(text)); i >= 0 {
			o.Bot.Effort = [...]int{bot.LowEffort, bot.DefaultEffort, bot.HighEffort}[i]
		} else if parseNumber(text) != nil {
			return message.New("bot.use-effort", "most", most)
		}
		return nil
	}
	return []option.Option{effort, option.Int("visible", &o.Visible, defaultVisible, bot.MaxVisible)}
}

// Hint plays a field's placed moves, and advises on the position that they lead to.
func Hint(ctx context.Context, p Puyo, options BotOptions) (coach.Hint, error) {
	replay, err := p.Replay()
	if err != nil {
		return coach.Hint{}, err
	}
	if len(replay.Turns) == 0 && replay.Chains() > 0 {
		p.Warn(message.New("hint.pops-already", "steps", replay.Chains()))
	}
	return coach.Advise(ctx, replay, cmp.Or(options.Visible, defaultVisible), options.Bot)
}
