//go:build js

// Checker is the part of the static site that checks a visitor's solution. Its
// one route is not among the server's, which runs nobody's program.
package main

import (
	"cmp"
	"errors"
	"io"
	"time"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/worker"
	"github.com/tilefall/tilefall/internal/message"
)

// runTime is hundreds of times what a small board takes, even on a phone.
const runTime = 3 * time.Second

func main() { worker.Serve(route.Table{"check": checkSolution}) }

// An answer has its words in every language, so that switching needs no second check.
type answer struct {
	report.Check
	Words map[string]words `json:"words"`
}

type words struct {
	Blocks   []report.Block     `json:"blocks"`
	Warnings []report.Explained `json:"warnings"`
}

func checkSolution(r *route.Request) error {
	var name, game string
	if err := r.Options(option.Text("name", "FILE", &name), option.Text("game", "GAME", &game), r.ProgressOption()); err != nil {
		return err
	}
	solution, err := readSolution(r, name)
	if err != nil {
		return err
	}
	options := check.Options{
		Game: cmp.Or(check.Named(game), check.NamedInPath(name)), Seed: 1,
		Limits: check.Limits{Time: runTime}, ShrinkTime: check.DefaultShrinkTime,
		Progress: func(stage check.Stage, done, total int) {
			if done > 0 { // before that, the runtime may be loading
				r.Progress(func() any {
					progress := map[string]any{"stage": r.Voice.Say(stage.Words(done, total))}
					if total > 0 {
						progress["done"] = float64(done) / float64(total)
					}
					return progress
				})
			}
		},
	}
	result, err := check.Check(r.Context, solution, options)
	if refusal, refused := errors.AsType[*check.Refusal](err); refused {
		solution.Refusal = refusal
		result, err = check.Check(r.Context, solution, options)
	}
	if err != nil {
		return err
	}
	a := answer{report.NewCheck(result, r.Voice), map[string]words{}}
	for _, language := range message.Languages {
		voice := message.Voice{Language: language, Front: r.Voice.Front}
		a.Words[language.String()] = words{report.CheckWords(result, voice), report.NewCheck(result, voice).Warnings}
	}
	return r.Answer(a)
}

func readSolution(r *route.Request, name string) (check.Solution, error) {
	language, err := source.ForFile(name)
	if err != nil {
		return check.Solution{}, err
	}
	raw, err := io.ReadAll(r.Input().Reader)
	if err != nil {
		return check.Solution{}, err
	}
	text, err := language.Decode(raw)
	if err != nil {
		return check.Solution{}, err
	}
	prepared := language.Prepare(text, "linux")
	return check.Solution{
		Program:  sandboxed{worker.Attachment(r, "runner"), language, name, prepared.Text},
		Language: language, Habits: prepared.Habits, Warnings: prepared.Warnings, Untimed: true,
	}, nil
}
