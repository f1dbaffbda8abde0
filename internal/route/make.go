package route

import (
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
	"github.com/tilefall/tilefall/puyo/nazo/maker"
)

func genPuzzle(r *Request) error {
	options := service.NewGenPuzzleOptions()
	if err := r.Options(append(options.Options(r.Limits), r.ProgressOption())...); err != nil {
		return err
	}
	options.Puzzles.Progress = func(done float64) { r.Progress(func() any { return map[string]any{"done": done} }) }
	return r.Heavy(Search, func() error {
		return service.GenPuzzles(r.Context, options, r.Limits, func(puzzle maker.Made) error {
			made, err := report.NewMade(puzzle)
			if err != nil {
				return err
			}
			return r.Answer(struct {
				puyoDocument
				report.Made
			}{r.document(puzzle.Puzzle, true), made})
		})
	})
}

// A deal has its moves too, which the page puts in its editor.
type deal struct {
	report.Made
	Moves []report.Move `json:"moves"`
}

func permute(r *Request) error {
	options := service.PermuteOptions{SearchOptions: service.SearchOptions{Limit: 100, Jobs: r.Jobs}}
	p, err := r.ReadPuyo(service.Puzzles, append(options.Options(r.Limits), r.ProgressOption())...)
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
		dealt, err := service.Permute(r.Context, p, options, func(found maker.Made) error {
			made, err := report.NewMade(found)
			deals = append(deals, deal{made, report.NewMoves(found.Puzzle.Moves)})
			return err
		})
		if err != nil {
			return err
		}
		return r.Answer(struct {
			Deals []deal `json:"deals"`
			service.Dealt
		}{deals, dealt})
	})
}
