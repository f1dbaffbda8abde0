// Package fix looks for a small edit that makes a failing program pass. It reads
// the source as tokens, so it works alike in every language, and starts with the
// common slips in the function that the trace blames. It never touches the user's file.
package fix

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
)

// DefaultBudget is how long a search takes at most, unless the user says otherwise.
const DefaultBudget = time.Minute

// A Workshop builds edited copies of a source.
type Workshop interface {
	// Drafters lists the ways to build them for screening, the quickest first. The last must be faithful.
	Drafters() []Drafter
	// Rebuild builds one as the judge would.
	Rebuild(ctx context.Context, text string) (check.Solution, error)
}

// A Drafter is one way to build edited copies.
type Drafter struct {
	Batch int // the most to build at once
	// Build returns a program for each text, or nil where it does not compile.
	Build func(ctx context.Context, texts []string) (programs []check.Program, discard func(), err error)
}

// Options say what to mend.
type Options struct {
	Name, Text string // of the source
	Language   *source.Language
	Workshop   Workshop
	Budget     time.Duration
	Jobs       int
	Progress   func(stage check.Stage, done, total int) // may be nil; called from any goroutine
}

type search struct {
	Options
	trial *check.Trial
	tried atomic.Int64
	edits []edit
}

// Search tries edits to a program whose report has a Failure, until one passes
// the whole check or the budget ends. Of those that pass, it finds the first in rank.
func Search(ctx context.Context, report *check.Report, o Options) (*check.Mending, error) {
	if o.Progress == nil {
		o.Progress = func(check.Stage, int, int) {}
	}
	budget, cancel := context.WithTimeout(ctx, o.Budget)
	defer cancel()
	tokens := read(o.Text, o.Language)
	if len(tokens.tokens) > mostTokens {
		return &check.Mending{TooLong: true}, nil
	}
	s := &search{Options: o, trial: check.NewTrial(report), edits: rankedEdits(tokens, cluesOf(report))}
	found, err := s.run(budget)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil && budget.Err() == nil {
		return nil, err
	}
	return &check.Mending{Fix: found, Tried: int(s.tried.Load()), Edits: len(s.edits), Budget: o.Budget, TimedOut: err != nil}, nil
}

func (s *search) run(ctx context.Context) (*check.Fix, error) {
	s.Progress(check.Fixing, 0, len(s.edits))
	drafter, err := s.chooseDrafter(ctx)
	if err != nil {
		return nil, err
	}
	jobs := max(s.Jobs, 1)
	for rest, batch := s.edits, min(drafter.Batch, 16); len(rest) > 0; batch = min(2*batch, drafter.Batch) {
		round := rest[:min(len(rest), jobs*batch)]
		rest = rest[len(round):]
		if found, err := s.round(ctx, drafter, round, batch); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}

// chooseDrafter takes the quickest way under which the program behaves as it did.
func (s *search) chooseDrafter(ctx context.Context) (Drafter, error) {
	drafters := s.Workshop.Drafters()
	for _, d := range drafters[:len(drafters)-1] {
		programs, discard, err := d.Build(ctx, []string{s.Text})
		if err != nil {
			return d, err
		}
		faithful := programs[0] != nil
		if faithful {
			faithful, err = s.trial.Resembles(ctx, programs[0])
		}
		if discard(); faithful || err != nil {
			return d, err
		}
	}
	return drafters[len(drafters)-1], nil
}

// round screens a batch of edits on each core, and then checks the survivors in order.
func (s *search) round(ctx context.Context, drafter Drafter, edits []edit, batch int) (*check.Fix, error) {
	survivors := make([]check.Program, len(edits))
	discards := make([]func(), len(edits))
	defer func() {
		for _, discard := range slices.DeleteFunc(discards, func(f func()) bool { return f == nil }) {
			discard()
		}
	}()
	group, screening := errgroup.WithContext(ctx)
	for start := 0; start < len(edits); start += batch {
		group.Go(func() (err error) {
			var texts []string
			for _, e := range edits[start:min(start+batch, len(edits))] {
				texts = append(texts, e.apply(s.Text))
			}
			var programs []check.Program
			if programs, discards[start], err = drafter.Build(screening, texts); err != nil {
				return err
			}
			return s.screen(screening, programs, survivors[start:])
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, program := range survivors {
		if program == nil {
			continue
		}
		if found, err := s.confirm(ctx, edits[i], program); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}

func (s *search) screen(ctx context.Context, programs, survivors []check.Program) error {
	for i, program := range programs {
		if program != nil {
			if passes, err := s.trial.Screen(ctx, program); err != nil {
				return err
			} else if passes {
				survivors[i] = program
			}
		}
		s.Progress(check.Fixing, int(s.tried.Add(1)), len(s.edits))
	}
	return nil
}

func (s *search) confirm(ctx context.Context, e edit, draft check.Program) (*check.Fix, error) {
	// The board that refuted the survivor before it often refutes this one too.
	if passes, err := s.trial.Screen(ctx, draft); !passes {
		return nil, err
	}
	solution, err := s.Workshop.Rebuild(ctx, e.apply(s.Text))
	if err != nil || solution.Refusal != nil {
		return nil, err
	}
	cases, err := s.trial.Confirm(ctx, solution)
	if cases == 0 {
		return nil, err
	}
	found := e.describe(s.Name, s.Text)
	found.Cases = cases
	return found, nil
}
