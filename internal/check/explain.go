package check

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tilefall/tilefall/internal/message"
)

// explain fills in the report for a failure. Untried are the cases that came after it.
func (s *session) explain(ctx context.Context, report *Report, original outcome, untried []string) error {
	failure := &Failure{Original: original.board}
	report.Verdict, report.Failure = original.verdict, failure
	if i := slices.Index(s.Game.samples, original.board); i >= 0 {
		failure.Sample = &Sample{Number: i + 1}
		failure.Sample.describe(original, s.Game)
	}
	if other, err := s.solvesOther(ctx, report.Cases); other != nil || err != nil {
		failure.describe(original, s.Game)
		if other != nil {
			report.Hints = []*message.Message{hint("other-game", "problem", other.Problem, "game", other.Name)}
		}
		return err
	}

	defer s.stopRerun()
	o, err := original, error(nil)
	// Each step of shrinking a timeout takes long, and a sample is small enough.
	if s.ShrinkTime > 0 && !(o.verdict == TimeLimit && (failure.Sample != nil || s.Untimed || s.Game.IsLarge(o.board))) {
		if o, failure.CutShort, err = s.shrink(ctx, original, untried); err != nil {
			return err
		}
	}
	if o.hasty {
		return s.confirm(ctx, report, o, original)
	}
	return s.findCause(ctx, report, o)
}

// findCause fills in the report for the failure that is shown.
func (s *session) findCause(ctx context.Context, report *Report, o outcome) error {
	failure := report.Failure
	s.seen[o.board], report.Verdict = o, o.verdict
	failure.describe(o, s.Game)
	if o.verdict == RuntimeError || strings.Contains(s.Remarks, "return-type") || strings.Contains(s.Remarks, "uninitialized") {
		report.Compiler = excerpt(s.Remarks, 20, 0)
	}
	s.enter(Diagnosing, 0)
	if o.Excess == TooSlow && s.Game.IsLarge(o.board) {
		return s.explainSlowness(ctx, report, o)
	}
	report.Hints = s.hints(o)
	steady, err := s.compare(ctx, report, o)
	if err != nil {
		return err
	}
	unexplained := failure.Mistake == nil && (o.verdict != WrongAnswer || o.answered())
	if unexplained && steady {
		if err := s.gatherEvidence(ctx, failure, o); err != nil {
			return err
		}
	}
	// Each needs a build of its own.
	var group errgroup.Group
	group.SetLimit(s.Jobs)
	if unexplained {
		group.Go(func() error { return s.inspect(ctx, report, o) })
	}
	group.Go(func() (err error) {
		failure.Trace, failure.TraceLate, err = s.trace(ctx, o)
		return err
	})
	err = group.Wait()
	s.reconcile(failure)
	return err
}

// compare runs a failure again, and then compares the program with the known
// mistakes. It reports whether the second run ended as the first did.
func (s *session) compare(ctx context.Context, report *Report, o outcome) (steady bool, err error) {
	if o.verdict != WrongAnswer && o.verdict != RuntimeError {
		return true, nil
	}
	again, err := s.run(ctx, o.board, s.Limits)
	switch failure := report.Failure; {
	case err != nil:
		return false, err
	case again.verdict != TimeLimit && (again.symptom() != o.symptom() || o.answered() && again.Stdout != o.Stdout):
		report.Hints = append(report.Hints, hint("unsteady"))
		return false, nil
	case o.answered():
		failure.Mistake, err = s.diagnose(ctx)
		if failure.Compared = len(s.seen); failure.Mistake == nil {
			report.Hints = append(report.Hints, s.surveyHints()...)
		}
	}
	return true, err
}

// Patience is how many times its limit a slow program gets, to show how slow it is.
const Patience = 5

// explainSlowness tells a program that is slow on a large board from one that breaks on it.
func (s *session) explainSlowness(ctx context.Context, report *Report, o outcome) error {
	if err := s.inspect(ctx, report, o); err != nil || report.Failure.Finding != nil {
		return err
	}
	limits := s.Limits
	limits.Time *= Patience
	longer, err := s.run(ctx, o.board, limits)
	if err != nil {
		return err
	}
	report.Failure.Overtime = &Overtime{Time: longer.Time, Finished: longer.Excess == WithinLimits}
	if longer.verdict == WrongAnswer || longer.verdict == RuntimeError {
		report.Hints = append(s.slownessHints(0), hint("slow-and-wrong"))
	} else {
		report.Hints = s.slownessHints(report.Cases - 1)
	}
	return nil
}

func (f *Case) describe(o outcome, game *Game) {
	f.Board, f.Input, f.Expected = o.board, game.Input(o.board), o.expected
	switch o.verdict {
	case WrongAnswer, RuntimeError:
		f.Got, f.Stderr = excerpt(o.Stdout, 6, 4), excerpt(o.Stderr, 15, 10)
		f.ExitCode, f.Crash = o.ExitCode, o.Crash
	default:
		// How far a stopped program got is a matter of chance, so only its start is kept.
		f.Got, _, _ = strings.Cut(excerpt(o.Stdout, 1, 0), "\n")
		f.Stderr = strings.TrimSuffix(excerpt(o.Stderr, 5, 0), "\n"+ellipsis)
	}
}

// ellipsis cannot be taken for a row of a field.
const ellipsis = "[...]"

// excerpt keeps some lines from the start and the end of a text, and the start of each.
func excerpt(text string, head, tail int) string {
	const width = 240
	lines := strings.Split(text, "\n")
	if len(lines) > head+tail {
		lines = slices.Concat(lines[:head], []string{ellipsis}, lines[len(lines)-tail:])
	}
	for i, line := range lines {
		count := 0
		for offset := range line {
			if count++; count > width {
				lines[i] = line[:offset] + ellipsis
				break
			}
		}
	}
	return strings.Join(lines, "\n")
}
