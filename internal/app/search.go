package app

import (
	"cmp"
	"context"
	"time"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
)

// Puzzles reads puzzles to search: under Tsu's rules, and never before they are whole.
var Puzzles = read.PuyoOptions{Rules: rules.Tsu, AwaitPuzzle: true}

// SearchOptions are those of every search. Zero means as much as the limits allow.
type SearchOptions struct {
	Limit   int // results
	Timeout time.Duration
	Memory  int64
	Jobs    int

	Share, Shares int // the part to search, as in nazo.Options

	Progress func(done float64, found int)
}

// Options lists the settings that the user may lower.
func (o *SearchOptions) Options(limits Limits) []option.Option {
	return []option.Option{
		option.Int("limit", &o.Limit, 0, cmp.Or(limits.Solutions, option.Unbounded)),
		option.Time("timeout", &o.Timeout, 0, cmp.Or(limits.Search, option.Day)),
	}
}

// begin fills in what was left to the limits, and starts the clock.
func (o *SearchOptions) begin(ctx context.Context, limits Limits) (context.Context, context.CancelFunc) {
	o.Limit, o.Memory = cmp.Or(o.Limit, limits.Solutions), cmp.Or(o.Memory, limits.Memory)
	if o.Progress == nil {
		o.Progress = func(float64, int) {}
	}
	if timeout := cmp.Or(o.Timeout, limits.Search); timeout > 0 {
		return context.WithTimeout(ctx, timeout)
	}
	return ctx, func() {}
}
