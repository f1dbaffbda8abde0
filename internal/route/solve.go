package route

import (
	"bytes"

	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// newSolutions also keeps those that the client has not been sent, so that a
// search which it stops has shown what it found.
type newSolutions struct {
	*report.SolveWriter
	puzzle nazo.Puzzle
	unsent []report.Solution
}

func (s *newSolutions) Add(solution nazo.Solution) error {
	s.unsent = append(s.unsent, report.NewSolution(s.puzzle, solution))
	return s.SolveWriter.Add(solution)
}

func solve(r *Request) error {
	options := service.SolveOptions{SearchOptions: service.SearchOptions{Jobs: r.Jobs}}
	p, err := r.ReadPuyo(service.Puzzles, append(options.Options(r.Limits), r.ProgressOption())...)
	if err != nil {
		return err
	}
	var body bytes.Buffer
	out := &newSolutions{report.NewSolveWriter(&body, p.AsPuzzle()), p.AsPuzzle(), []report.Solution{}}
	out.WithChains = options.Best != ""
	options.Progress = func(done float64, found int) {
		r.Progress(func() any {
			defer func() { out.unsent = []report.Solution{} }()
			return map[string]any{"done": done, "found": found, "solutions": out.unsent}
		})
	}
	return r.Heavy(Search, func() error {
		if _, err := service.Solve(r.Context, p, options, out); err != nil {
			return err
		}
		return r.Send(jsonType, body.Bytes())
	})
}
