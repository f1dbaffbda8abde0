//go:build js

// Checker is the part of the static site that checks a visitor's solution. Its
// one route is not among the server's, which runs nobody's program.
package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/probe"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/front/worker"
)

// runTime is hundreds of times what a small board takes, even on a phone.
const runTime = 3 * time.Second

func main() { worker.Serve(route.Table{"check": checkSolution}) }

func checkSolution(r *route.Request) error {
	var name, game string
	if err := r.Options(option.Text("name", "FILE", &name), option.Text("game", "GAME", &game), r.ProgressOption()); err != nil {
		return err
	}
	solution, program, err := readSolution(r, name)
	if err != nil {
		return err
	}
	var compiled *native
	if language := solution.Language.Name; language == "C" || language == "C++" {
		if compiled, err = openNative(r.Context, &solution, program); err != nil {
			return err
		}
		program = compiled.plain
	}
	solution.Probe = func(ctx context.Context) (check.Program, error) {
		if program.text = probe.Copy(solution.Language.Name, program.text); program.text == "" {
			return nil, nil
		}
		if compiled != nil && program.build(ctx) != nil {
			return nil, nil
		}
		return program, nil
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
	if err == nil && compiled != nil {
		err = compiled.review(r.Context, result)
	}
	if err != nil {
		return err
	}
	return r.Answer(report.NewPage(result, name, r.Voice))
}

func readSolution(r *route.Request, name string) (s check.Solution, program sandboxed, err error) {
	language, err := source.ForFile(name)
	if err != nil {
		return s, program, err
	}
	raw, err := io.ReadAll(r.Input().Reader)
	if err != nil {
		return s, program, err
	}
	text, err := language.Decode(raw)
	if err != nil {
		return s, program, err
	}
	prepared := language.Prepare(text, "linux")
	program = sandboxed{port: worker.Attachment(r, "runner"), language: language, name: name, text: prepared.Text}
	program.waits = func() { r.Progress(func() any { return map[string]any{} }) }
	return check.Solution{
		Program: program, Text: text,
		Language: language, Habits: prepared.Habits, Warnings: prepared.Warnings, Untimed: true,
	}, program, nil
}
