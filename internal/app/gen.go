package app

import (
	"cmp"
	"context"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/puyo"
)

// DefaultSeed is the seed of everything random, unless the user names another.
const DefaultSeed = 1

// GenCandyOptions describe random candy boards.
type GenCandyOptions struct {
	Rows    int // 0 is any size that the judge sends
	Columns int // 0 is as many as the rows
	Colors  int // 0 is all
}

// GenCandy returns a seed's nth board.
func GenCandy(options GenCandyOptions, seed uint64, n int) (candy.Board, error) {
	random := generate.Random(seed, uint64(n))
	if options.Rows == 0 {
		options.Rows = generate.MinJudgeSide + random.IntN(generate.MaxJudgeSide-generate.MinJudgeSide+1)
	}
	return generate.Candy(random, generate.CandyOptions{Rows: options.Rows, Columns: cmp.Or(options.Columns, options.Rows), Colors: cmp.Or(options.Colors, 4)})
}

// AnyChains asks GenPuyo for a field anywhere from nearly empty to full.
const AnyChains = -1

// GenPuyoOptions describe random fields.
type GenPuyoOptions struct {
	Chains int // the steps of the chain, or AnyChains
	Colors int // 0 leaves it to chance
}

// Options lists the settings.
func (o *GenPuyoOptions) Options() []option.Option {
	return []option.Option{option.Int("chains", &o.Chains, 0, generate.MaxSteps), option.Int("colors", &o.Colors, 1, 5)}
}

// GenPuyo returns a seed's nth field.
func GenPuyo(ctx context.Context, options GenPuyoOptions, seed uint64, n int) (puyo.Field, error) {
	random := generate.Random(seed, uint64(n))
	if options.Chains != AnyChains {
		return generate.ChainIn(ctx, random, options.Chains, options.Colors)
	}
	if options.Colors == 0 {
		options.Colors = 3 + random.IntN(3)
	}
	lowest := random.IntN(puyo.VisibleRows + 1)
	return generate.Puyo(random, generate.PuyoOptions{Colors: options.Colors, MinHeight: lowest, MaxHeight: lowest + 6}), nil
}
