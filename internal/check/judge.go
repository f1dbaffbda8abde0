// Package check tests someone's solution to one of the two problems. It searches
// for an input that breaks the program, makes that input small, and names the
// mistake if it is a known one, or else says what the runs show.
//
// It runs a program only through [Program], and touches no file. A report depends
// on the program and the seed, and not on the number of cores or on how busy they are.
package check

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

// The defaults and bounds of Options.
const (
	DefaultCases      = 500
	DefaultJVMCases   = 300
	MaxCases          = 100_000
	DefaultShrinkTime = 30 * time.Second
	DefaultTraceTime  = 5 * time.Second

	// A loop that flushes each short line must reach this well before the time limit.
	defaultOutput = 256 << 10
)

// Options say how to check. A board is its rows from the top, joined by '/'.
type Options struct {
	Game *Game // nil to find it with [Guess]

	Cases  int      // how many boards to try; 0 for the default
	Boards []string // boards that pass Game.Validate, to try in their place
	Seed   uint64

	Limits     Limits // a zero field means the judge's, with its allowance for the language
	ShrinkTime time.Duration
	TraceTime  time.Duration // by the clock; 0 for no bound
	Jobs       int
	Progress   func(stage Stage, done, total int) // may be nil; called from any goroutine; total is 0 if unknown
}

// A Stage is a part of a check, for showing progress.
type Stage uint8

// The stages, in order.
const (
	Building Stage = iota
	Searching
	Shrinking
	Diagnosing
	Fixing
	Confirming
)

// Words says how far a stage has come.
func (s Stage) Words(done, total int) *message.Message {
	name := [...]string{"building", "searching", "shrinking", "diagnosing", "fixing", "confirming"}[s]
	return message.New("check.stage."+name, "done", done, "total", total)
}

// Check tests a solution. An error is never the program's fault: it could not be
// run, or its game could not be told, or ctx ended.
func Check(ctx context.Context, solution Solution, o Options) (report *Report, err error) {
	if o.Game == nil && solution.Refusal == nil {
		if o.Game, err = Guess(ctx, solution, o.Limits); err != nil {
			return nil, err
		}
	}
	s := newSession(solution, o)
	report = &Report{Game: o.Game, Seed: o.Seed, Given: o.Boards != nil, Untimed: s.Untimed, Limits: s.Limits, Source: s.Text, Warnings: slices.Clone(s.Warnings)}
	if refusal := solution.Refusal; refusal != nil {
		report.Verdict, report.Compiler, report.Hints = CompileError, excerpt(refusal.Output, 40, 0), refusal.Hints
		return report, nil
	}
	if err := s.chooseInput(ctx, report); err != nil {
		return nil, err
	}
	blank := *report
	if err = s.search(ctx, report); errors.Is(err, errHasty) {
		maps.DeleteFunc(s.seen, func(_ string, o outcome) bool { return o.hasty })
		*report, s.patient, s.batched = blank, true, nil
		err = s.search(ctx, report)
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

// newSession fills in the defaults.
func newSession(solution Solution, o Options) *session {
	if o.Progress == nil {
		o.Progress = func(Stage, int, int) {}
	}
	if solution.Language.SlowStart {
		o.Cases = cmp.Or(o.Cases, DefaultJVMCases)
	}
	o.Cases, o.Jobs = cmp.Or(o.Cases, DefaultCases), max(o.Jobs, 1)
	if o.Game != nil {
		o.Limits = o.Game.limits(solution, o.Limits)
	}
	return &session{Options: o, Solution: solution, seen: map[string]outcome{}, batched: map[string]outcome{}}
}

// limits returns those that were chosen, and the judge's for the rest.
func (g *Game) limits(solution Solution, chosen Limits) Limits {
	return Limits{
		Time:   cmp.Or(chosen.Time, solution.Language.Time(g.time)),
		Memory: cmp.Or(chosen.Memory, solution.Language.Memory(g.memory)),
		Output: cmp.Or(chosen.Output, defaultOutput),
	}
}

// search tries the cases in order, and explains the first failure.
func (s *session) search(ctx context.Context, report *Report) error {
	boards := s.Boards
	if boards == nil {
		boards = s.Game.cases(s.Seed, s.Cases)
	}
	s.enter(Searching, len(boards))
	failed, err := s.first(ctx, boards, outcome.failed)
	if err != nil {
		return err
	}
	for _, board := range boards[:failed] {
		report.Time, report.Memory = max(report.Time, s.seen[board].Time), max(report.Memory, s.seen[board].Memory)
	}
	report.Verdict, report.Cases = Accepted, failed
	if failed == len(boards) {
		return s.inspectPass(ctx, report, boards)
	}
	original := s.seen[boards[failed]]
	if s.unjudged(original) {
		report.Hints = []*message.Message{hint("large-unjudged", "side", s.Game.Size(original.board), "boards", len(boards)-failed)}
		return nil
	}
	report.Cases++
	if err := s.explain(ctx, report, original, boards[failed+1:]); err != nil {
		return err
	}
	report.session = s
	return nil
}
