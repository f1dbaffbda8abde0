package route

import (
	"bytes"

	"github.com/tilefall/tilefall/internal/app"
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
	p, err := r.ReadPuyo(app.Puzzles, append(options.Options(r.Limits), r.ProgressOption())...)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	out := &newSolutions{json.NewSolveWriter(&body, p.AsPuzzle()), p.AsPuzzle(), []json.Solution{}}
	out.WithChains = options.Best != ""
	options.Progress = func(done float64, found int) {
		r.Progress(func() any {
			defer func() { out.unsent = []json.Solution{} }()
			return map[string]any{"done": done, "found": found, "solutions": out.unsent}
		})
	}
	return r.Heavy(Search, func() error {
		if _, err := app.Solve(r.Context, p, options, out); err != nil {
			return err
		}
		return r.Send(jsonType, body.Bytes())
	})
}
