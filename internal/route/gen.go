package route

import (
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/service"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func genCandy(r *Request) error {
	options, seed, most := service.GenCandyOptions{Rows: 8}, uint64(service.DefaultSeed), r.Limits.CandySide
	if err := r.Options(option.Int("rows", &options.Rows, 1, most), option.Int("columns", &options.Columns, 1, most), option.Seed(&seed)); err != nil {
		return err
	}
	board, err := service.GenCandy(options, seed, 0)
	if err != nil {
		return err
	}
	return r.answerBoard(board)
}

func genPuyo(r *Request) error {
	options, seed := service.GenPuyoOptions{Chains: 8}, uint64(service.DefaultSeed)
	if err := r.Options(append(options.Options(), option.Seed(&seed))...); err != nil {
		return err
	}
	field, err := service.GenPuyo(options, seed, 0)
	if err != nil {
		return err
	}
	return r.Answer(r.document(nazo.Puzzle{Field: field}, false))
}
