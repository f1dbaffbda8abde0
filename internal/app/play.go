package app

import (
	"cmp"
	"context"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
)

// A Deal names one of the real game's sequences of pairs.
type Deal struct {
	Sequence int
	Colors   int // 0 is those of standard play
}

const standardColors = 4

// Options lists the settings.
func (d *Deal) Options() []option.Option {
	return []option.Option{option.Int("sequence", &d.Sequence, 1, puyo.Sequences), option.Int("colors", &d.Colors, 3, 5)}
}

// span returns the first sequence of so many games, and their number. Zero is one game, on the first.
func (d Deal) span(asked int) (first, games int, err error) {
	first, games = cmp.Or(d.Sequence, 1), cmp.Or(asked, 1)
	if most := puyo.Sequences - first + 1; games > most {
		err = message.New("play.too-many-games", "first", first, "most", most, "last", puyo.Sequences)
	}
	return first, games, err
}

// GenPairsOptions ask for the start of a sequence.
type GenPairsOptions struct {
	Deal
	Count int // 0 is the whole sequence, once
}

// maxPairs keeps the line short enough to be read back.
const maxPairs = 10_000

// Options lists the settings.
func (o *GenPairsOptions) Options() []option.Option {
	return append(o.Deal.Options(), option.Int("count", &o.Count, 1, maxPairs))
}

// GenPairs deals a sequence, which starts over after its last pair.
func GenPairs(options GenPairsOptions) (json.Pairs, error) {
	if options.Sequence == 0 {
		return json.Pairs{}, option.Missing("sequence", message.New("option.use-range", "least", 1, "most", puyo.Sequences))
	}
	colors := cmp.Or(options.Colors, standardColors)
	sequence, err := puyo.Sequence(options.Sequence, colors)
	if err != nil {
		return json.Pairs{}, err
	}
	pairs := make([]puyo.Pair, cmp.Or(options.Count, len(sequence)))
	for i := range pairs {
		pairs[i] = sequence[i%len(sequence)]
	}
	return json.NewPairs(options.Sequence, colors, pairs), nil
}

// PlayOptions ask for games on sequences that follow each other. Zero is one game, on the first.
type PlayOptions struct {
	BotOptions
	Deal
	Games int
}

// Options lists the settings.
func (o *PlayOptions) Options() []option.Option {
	return append(append(o.Deal.Options(), option.Int("games", &o.Games, 1, puyo.Sequences)), o.BotOptions.Options(Limits{})...)
}

// Play lets the bot play, and calls each for every game. Progress is that of all the games.
func Play(ctx context.Context, options PlayOptions, each func(json.Game) error) error {
	first, games, err := options.span(options.Games)
	if err != nil {
		return err
	}
	progress := options.Bot.Progress
	for n := range games {
		pairs, err := puyo.Sequence(first+n, cmp.Or(options.Colors, standardColors))
		if err != nil {
			return err
		}
		if progress != nil {
			options.Bot.Progress = func(done float64) { progress((float64(n) + done) / float64(games)) }
		}
		game, err := bot.Play(ctx, pairs, cmp.Or(options.Visible, defaultVisible), options.Bot)
		if err != nil {
			return err
		}
		record, err := json.NewGame(first+n, game)
		if err == nil {
			err = each(record)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
