package route

import (
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func genCandy(r *Request) error {
	options, seed, most := app.GenCandyOptions{Rows: 8}, uint64(app.DefaultSeed), r.Limits.CandySide
	if err := r.Options(option.Int("rows", &options.Rows, 1, most), option.Int("columns", &options.Columns, 1, most), option.Seed(&seed)); err != nil {
		return err
	}
	board, err := app.GenCandy(options, seed, 0)
	if err != nil {
		return err
	}
	return r.answerBoard(board)
}

func genPuyo(r *Request) error {
	options, seed := app.GenPuyoOptions{Chains: 8}, uint64(app.DefaultSeed)
	if err := r.Options(append(options.Options(), option.Seed(&seed))...); err != nil {
		return err
	}
	field, err := app.GenPuyo(r.Context, options, seed, 0)
	if r.Context.Err() != nil {
		return message.New("http.busy-closing") // if it was the client that left, nobody reads this
	} else if err != nil {
		return err
	}
	return r.Answer(r.document(nazo.Puzzle{Field: field}, rules.Judge))
}
