package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

// GenPuzzleOptions describe new puzzles.
type GenPuzzleOptions struct {
	Puzzles maker.Options
	Timeout time.Duration // for all of them
}

// NewGenPuzzleOptions returns the defaults.
func NewGenPuzzleOptions() GenPuzzleOptions {
	return GenPuzzleOptions{Puzzles: maker.Options{Moves: 3, Seed: DefaultSeed}}
}

// Options lists the settings that every front end offers.
func (o *GenPuzzleOptions) Options(limits Limits) []option.Option {
	const cells = puyo.Columns * puyo.VisibleRows
	p := &o.Puzzles
	goal := option.Option{Name: "goal", Shape: "GOAL", Parse: func(text string) (err error) {
		p.Goal, err = nazo.ParseGoal(text)
		return err
	}}
	var count int
	garbage := option.Int("garbage", &count, 0, cells)
	parseGarbage := garbage.Parse
	garbage.Parse = func(text string) error {
		p.Garbage = &count
		return parseGarbage(text)
	}
	budget := option.Option{Name: "budget", Shape: option.Number, Parse: func(text string) error {
		n, err := strconv.ParseFloat(text, 64) // takes 5e9 too
		if err != nil || !(1 <= n && n <= 1e18) || n != math.Trunc(n) {
			return message.New("option.use-range", "least", 1, "most", "1e18")
		}
		p.Budget = int64(n)
		return nil
	}}
	return []option.Option{
		goal,
		option.Int("moves", &p.Moves, 1, maker.MaxMoves),
		option.Int("colors", &p.Colors, 2, 5),
		option.Choice("difficulty", &p.Level, maker.Level.String, maker.Easy, maker.Normal, maker.Hard, maker.AnyLevel),
		garbage,
		option.Int("hard-garbage", &p.HardGarbage, 0, cells),
		option.Int("height", &p.Height, 1, puyo.VisibleRows),
		option.Bool("no-doubles", &p.NoDoubles),
		option.Seed(&p.Seed),
		budget,
		option.Time("timeout", &o.Timeout, 0, cmp.Or(limits.Search, option.Day)),
	}
}

// GenPuzzles passes on new puzzles, each as soon as it is made.
func GenPuzzles(ctx context.Context, options GenPuzzleOptions, limits Limits, each func(maker.Made) error) error {
	search := SearchOptions{Timeout: options.Timeout}
	ctx, cancel := search.begin(ctx, limits)
	defer cancel()
	made := 0
	err := maker.Generate(ctx, options.Puzzles, func(m maker.Made) error {
		made++
		return each(m)
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return message.New("make.timed-out", "number", made+1, "time", cmp.Or(options.Timeout, limits.Search), "cause", err)
	}
	return err
}

// PermuteOptions narrow a search for deals. Its limit counts deals.
type PermuteOptions struct {
	SearchOptions
	Pinned    []int
	NoDoubles bool
}

// Options lists the settings that every front end offers.
func (o *PermuteOptions) Options(limits Limits) []option.Option {
	pin := option.Option{Name: "pin", Shape: "N,N", Parse: func(text string) error {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
			number, err := strconv.Atoi(word)
			if err != nil || number < 1 {
				return message.New("make.use-numbers")
			}
			o.Pinned = append(o.Pinned, number)
		}
		return nil
	}}
	return append(o.SearchOptions.Options(limits), pin, option.Bool("no-doubles", &o.NoDoubles))
}

// Dealt is how a search for deals ended.
type Dealt struct {
	Count    int        `json:"count"`
	Complete bool       `json:"complete"`
	Stopped  *json.Stop `json:"stopped"`
}

// Permute passes on the deals of a puzzle that have one solution. A search that is
// cut short by its limit, its timeout or the context is no error: the result says so.
func Permute(ctx context.Context, p Puyo, options PermuteOptions, each func(maker.Made) error) (Dealt, error) {
	puzzle := p.AsPuzzle()
	switch {
	case puzzle.Goal.IsZero():
		return Dealt{}, p.Fault(message.New("solve.no-goal"))
	case len(puzzle.Moves) == 0:
		return Dealt{}, p.Fault(message.New("make.no-pairs"))
	}
	ctx, cancel := options.begin(ctx, p.from.Limits)
	defer cancel()

	found, enough := 0, errors.New("enough deals")
	var writeErr error
	search := maker.PermuteOptions{Pinned: options.Pinned, NoDoubles: options.NoDoubles, Jobs: options.Jobs, Memory: options.Memory, Share: options.Share, Shares: options.Shares}
	search.Progress = func(done float64) { options.Progress(done, found) }
	err := maker.Permute(ctx, puzzle, search, func(deal maker.Made) error {
		found++
		if writeErr = each(deal); writeErr == nil && found == options.Limit {
			return enough
		}
		return writeErr
	})
	complete := err == nil
	if err == enough {
		err = nil
	}
	verdict, err := json.NewVerdict(found, complete, err)
	if err != nil {
		return Dealt{}, cmp.Or(writeErr, p.Fault(err))
	}
	return Dealt{found, verdict.Complete, verdict.Stopped}, nil
}
