package route

import (
	"context"
	"errors"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

func genPuzzle(r *Request) error {
	options := app.NewGenPuzzleOptions()
	if err := r.Options(append(options.Options(r.Limits), r.ProgressOption())...); err != nil {
		return err
	}
	options.Puzzles.Progress = func(done float64) { r.Progress(func() any { return map[string]any{"done": done} }) }
	return r.Heavy(Search, func() error {
		err := app.GenPuzzles(r.Context, options, r.Limits, func(puzzle maker.Made) error {
			made, err := json.NewMade(puzzle)
			if err != nil {
				return err
			}
			return r.Answer(struct {
				puyoDocument
				json.Made
			}{r.document(puzzle.Puzzle, rules.Tsu), made})
		})
		if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
			verdict, _ := json.NewVerdict(0, false, err)
			return r.Answer(app.Dealt{Stopped: verdict.Stopped})
		}
		return err
	})
}

// A deal has its moves too, which the page puts in its editor.
type deal struct {
	json.Made
	Moves []json.Move `json:"moves"`
}

func permute(r *Request) error {
	options := app.PermuteOptions{SearchOptions: app.SearchOptions{Limit: 100, Jobs: r.Jobs}}
	p, err := r.ReadPuyo(app.Puzzles, append(options.Options(r.Limits), r.shareOption(&options.SearchOptions), r.ProgressOption())...)
	if err != nil {
		return err
	}
	deals, sent := []deal{}, 0
	options.Progress = func(done float64, found int) {
		r.Progress(func() any {
			defer func() { sent = len(deals) }()
			return map[string]any{"done": done, "found": found, "deals": deals[sent:]}
		})
	}
	return r.Heavy(Search, func() error {
		dealt, err := app.Permute(r.Context, p, options, func(found maker.Made) error {
			made, err := json.NewMade(found)
			deals = append(deals, deal{made, json.NewMoves(found.Puzzle.Moves)})
			return err
		})
		if err != nil {
			return err
		}
		return r.Answer(struct {
			Deals []deal `json:"deals"`
			app.Dealt
		}{deals, dealt})
	})
}
