package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

// MatchOptions ask for games between two players, on sequences that follow each other. Zero is one game, on the first.
type MatchOptions struct {
	Deal
	Games, Jobs int
	Seed        uint64
}

// Options lists the settings.
func (o *MatchOptions) Options() []option.Option {
	return append(o.Deal.Options(), option.Int("games", &o.Games, 1, puyo.Sequences), option.Seed(&o.Seed))
}

// A Contestant is one side of a match.
type Contestant struct {
	Name string
	// Enter returns its player for one game, which lasts until leave is called.
	Enter func(ctx context.Context, seed uint64) (player versus.Player, leave func(), err error)
}

// BuiltIn returns the contestant "builder", or one of "level:1" to "level:8".
func BuiltIn(name string) (Contestant, error) {
	number, isLevel := strings.CutPrefix(name, "level:")
	level, _ := strconv.Atoi(number)
	if _, err := bot.Level(level, 0); name != "builder" && (!isLevel || err != nil) {
		return Contestant{}, message.New("match.unknown-player", "name", name, "most", bot.MaxLevel)
	}
	return Contestant{name, func(_ context.Context, seed uint64) (player versus.Player, leave func(), err error) {
		if player = bot.Builder; isLevel {
			player, err = bot.Level(level, seed)
		}
		return player, func() {}, err
	}}, nil
}

// Match plays games side by side, and calls each with their records, in order.
func Match(ctx context.Context, contestants [2]Contestant, options MatchOptions, each func(versus.Record) error) error {
	first, games, err := options.span(options.Games)
	if err != nil {
		return err
	}
	jobs := max(options.Jobs, 1)
	ctx, cancel := context.WithCancelCause(ctx)
	var workers errgroup.Group
	workers.SetLimit(jobs)
	coming := make(chan chan versus.Record, 8*jobs) // games differ in length, so some may run ahead
	go func() {
		defer close(coming)
		defer workers.Wait()
		for sequence := first; sequence < first+games && ctx.Err() == nil; sequence++ {
			done := make(chan versus.Record, 1)
			coming <- done
			workers.Go(func() error {
				defer close(done)
				if record, err := options.play(ctx, contestants, sequence); err != nil {
					cancel(err)
				} else {
					done <- record
				}
				return nil
			})
		}
	}()
	for done := range coming {
		if record, played := <-done; played && ctx.Err() == nil {
			if err := each(record); err != nil {
				cancel(err)
			}
		}
	}
	defer cancel(nil)
	return context.Cause(ctx)
}

func (o MatchOptions) play(ctx context.Context, contestants [2]Contestant, sequence int) (versus.Record, error) {
	random := rand.New(rand.NewPCG(o.Seed, uint64(sequence)))
	match, err := versus.Start(sequence, cmp.Or(o.Colors, standardColors), random.Uint32())
	if err != nil {
		return versus.Record{}, err
	}
	var players [2]versus.Player
	for i, contestant := range contestants {
		player, leave, err := contestant.Enter(ctx, random.Uint64())
		if err != nil {
			return versus.Record{}, err
		}
		defer leave()
		players[i], match.Record.Players[i] = player, contestant.Name
	}
	err = match.Play(ctx, players)
	return match.Record, err
}
