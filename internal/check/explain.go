package check

import (
	"context"
	"slices"
	"strings"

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

	o, err := original, error(nil)
	tooSlow := o.verdict == TimeLimit && s.Game.IsLarge(o.board)
	// Each step of shrinking a timeout takes long, and a sample is small enough.
	if s.ShrinkTime > 0 && !tooSlow && !(o.verdict == TimeLimit && (failure.Sample != nil || s.Untimed)) {
		if o, failure.CutShort, err = s.shrink(ctx, original, untried); err != nil {
			return err
		}
		s.seen[o.board] = o // a timeout is shrunk by runs that are not kept
	}
	failure.describe(o, s.Game)
	if o.verdict == RuntimeError || strings.Contains(s.Remarks, "return-type") || strings.Contains(s.Remarks, "uninitialized") {
		report.Compiler = excerpt(s.Remarks, 20, 0)
	}
	s.enter(Diagnosing, 0)
	if tooSlow && o.Excess == TooSlow {
		return s.explainSlowness(ctx, report, o)
	}
	report.Hints = s.hints(o)
	steady, err := s.compare(ctx, report, o)
	if err != nil || failure.Mistake != nil || o.verdict == WrongAnswer && !o.answered() {
		return err
	}
	if err := s.inspect(ctx, report, o); err != nil || !steady {
		return err
	}
	return s.gatherEvidence(ctx, failure, o)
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

// inspect looks for the line at fault. Its hint replaces those that could only guess.
func (s *session) inspect(ctx context.Context, report *Report, o outcome) (err error) {
	if s.Inspect == nil || o.Excess == Asleep {
		return nil
	}
	f := report.Failure
	if f.Finding, err = s.Inspect(ctx, Input{f.Input, s.files}, s.Limits); f.Finding == nil {
		return err
	}
	// What also happens on a small board that passes does not explain a large one that fails.
	if sample := s.Game.samples[0]; s.Game.IsLarge(o.board) && s.Boards == nil {
		if also, err := s.Inspect(ctx, Input{s.Game.Input(sample), s.files}, s.Limits); err != nil || also != nil && also.Line == f.Finding.Line {
			f.Finding = nil
			return err
		}
	}
	f.Finding.Code = excerpt(f.Finding.Code, 1, 0)
	if !slices.ContainsFunc(report.Hints, func(m *message.Message) bool { return NoteID(m) == "missing-return" }) {
		report.Hints = []*message.Message{findingHint(f.Finding, s.Game.IsLarge(o.board))}
	}
	return nil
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
