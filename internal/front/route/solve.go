package route

import (
	"bytes"
	"strings"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// newSolutions also keeps those that the client has not been sent, so that a
// search which it stops has shown what it found.
type newSolutions struct {
	*json.SolveWriter
	puzzle nazo.Puzzle
	unsent []json.Solution
}

func (s *newSolutions) Add(solution nazo.Solution) error {
	s.unsent = append(s.unsent, json.NewSolution(s.puzzle, solution))
	return s.SolveWriter.Add(solution)
}

func solve(r *Request) error {
	options := app.SolveOptions{SearchOptions: app.SearchOptions{Jobs: r.Jobs}}
	p, err := r.ReadPuyo(app.Puzzles, append(options.Options(r.Limits), option.Bool("keep-placed", &options.KeepPlaced), r.shareOption(&options.SearchOptions), r.ProgressOption())...)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	out := &newSolutions{p.JSONWriter(&body, options), p.AsPuzzle(), []json.Solution{}}
	reached := 0.0
	options.Progress = func(done float64, found int) {
		reached = done
		r.Progress(func() any {
			defer func() { out.unsent = []json.Solution{} }()
			return map[string]any{"done": done, "found": found, "solutions": out.unsent}
		})
	}
	return r.Heavy(Search, func() error {
		if _, err := app.Solve(r.Context, p, options, out); err != nil {
			return err
		}
		if options.Shares > 1 {
			return r.Send(jsonType, json.Extend(body.Bytes(), map[string]any{"done": reached}))
		}
		return r.Send(jsonType, body.Bytes())
	})
}

// shareOption names one of several parts of a search, as "2/4". They divide one search's memory.
func (r *Request) shareOption(options *app.SearchOptions) option.Option {
	const most = 64
	return option.Option{Name: "share", Shape: "N/N", Parse: func(text string) error {
		nth, all, _ := strings.Cut(text, "/")
		if err := option.Int("", &options.Shares, 1, most).Parse(all); err != nil {
			return err
		}
		err := option.Int("", &options.Share, 1, options.Shares).Parse(nth)
		options.Share--
		options.Memory = r.Limits.Memory / int64(min(options.Shares, 4))
		return err
	}}
}
