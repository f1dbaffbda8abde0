package judge

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/judge/process"
	"github.com/tilefall/tilefall/internal/message"
)

// explain fills in the report for a failure. Untried are the cases that came after it.
func (s *session) explain(ctx context.Context, report *Report, original outcome, untried []string) error {
	failure := &Failure{Original: original.board, Sample: slices.Contains(s.Game.samples, original.board)}
	report.Verdict, report.Failure = original.verdict, failure

	o, err := original, error(nil)
	tooSlow := o.verdict == TimeLimit && s.Game.isLarge(o.board)
	// Each step of shrinking a timeout takes long, and a sample is small enough.
	if s.ShrinkTime > 0 && !tooSlow && !(o.verdict == TimeLimit && failure.Sample) {
		if o, failure.CutShort, err = s.shrink(ctx, original, untried); err != nil {
			return err
		}
	}
	failure.describe(o, s.Game)
	if remarks := s.runner.program.Remarks; o.verdict == RuntimeError || strings.Contains(remarks, "return-type") || strings.Contains(remarks, "uninitialized") {
		report.Compiler = excerpt(remarks, 20, 0)
	}
	if tooSlow && o.Excess == process.TooSlow {
		report.Hints = s.slownessHints(report.Cases - 1)
		return nil
	}
	report.Hints = s.hints(o)
	if o.verdict != WrongAnswer && o.verdict != RuntimeError {
		return nil
	}
	again, err := s.runner.run(ctx, o.board, s.Limits)
	switch {
	case err != nil:
		return err
	case again.verdict != TimeLimit && (again.symptom() != o.symptom() || o.answered() && again.Stdout != o.Stdout):
		report.Hints = append(report.Hints, message.HintUnsteady.Note("unsteady"))
	case o.answered():
		if failure.Mistake, err = s.diagnose(ctx); err != nil {
			return err
		}
		if failure.Evidence = len(s.seen); failure.Mistake == nil {
			report.Hints = append(report.Hints, s.surveyHints()...)
		}
	}
	return nil
}

func (f *Failure) describe(o outcome, game *Game) {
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

func (s *session) slownessHints(passed int) []message.Note {
	var hints []message.Note
	if passed > 0 {
		hints = append(hints, message.HintOnlySlow.Note("only-slow", passed))
	}
	hints = append(hints, message.HintRescan.Note("rescan"))
	if s.language.Name == "Python" {
		hints = append(hints, message.HintPyPy.Note("pypy"))
	}
	return hints
}

// hints returns what one failure shows by itself.
func (s *session) hints(o outcome) []message.Note {
	var hint message.Note
	switch {
	case o.Excess == process.Asleep:
		hint = message.HintAsleep.Note("asleep")
	case (o.Crash != "" || o.verdict == TimeLimit) && strings.Contains(s.runner.program.Remarks, "return-type"):
		hint = message.HintMissingReturn.Note("missing-return")
	case o.verdict == TimeLimit:
		hint = message.HintEndlessLoop.Note("endless-loop")
	case o.verdict == MemoryLimit:
		hint = message.HintGrowingMemory.Note("growing-memory")
	case o.verdict == OutputLimit:
		hint = message.HintEndlessOutput.Note("endless-output")
	case o.verdict == RuntimeError && o.Crash == "" && o.Stderr == "" && o.prints(o.expected):
		hint = message.HintExitStatus.Note("exit-status")
	case o.verdict == RuntimeError && o.complains(noSuchFile):
		hint = message.HintMissingFile.Note("missing-file")
	case o.verdict == RuntimeError && o.Crash == "SIGSEGV":
		hint = message.HintBadAccess.Note("bad-access")
	case o.verdict == RuntimeError || o.answered():
		return nil
	case o.Stdout == "" && s.runner.program.RedirectsOutput:
		hint = message.HintRedirectedOutput.Note("redirected-output")
	default:
		hint = o.outputHint()
	}
	return []message.Note{hint}
}

// outputHint sorts an output that is not one number.
func (o outcome) outputHint() message.Note {
	answer := strconv.Itoa(o.expected)
	lines := strings.Split(o.Stdout, "\n")
	last, isWord := strings.TrimSpace(lines[len(lines)-1]), len(strings.Fields(o.Stdout)) == 1
	before, endsRight := strings.CutSuffix(last, answer)
	switch {
	case o.Stdout == "":
		return message.HintEmptyOutput.Note("empty-output")
	case endsRight && (before == "" || strings.ContainsAny(before[len(before)-1:], " :=")):
		return message.HintExtraBefore.Note("extra-output")
	case !isWord:
		return message.HintExtraOutput.Note("extra-output")
	}
	return message.HintNotANumber.Note("not-a-number")
}

// surveyHints returns what all the runs show together.
func (s *session) surveyHints() []message.Note {
	outputs, answers, passed := map[string]bool{}, map[int]bool{}, false
	for _, o := range s.seen {
		outputs[o.Stdout], answers[o.expected], passed = true, true, passed || !o.failed()
	}
	switch {
	case len(answers) < 3:
	case len(outputs) == 1:
		return []message.Note{message.HintConstant.Note("constant-output")}
	case !passed:
		return []message.Note{message.HintOtherProblem.Note("other-problem", s.Game.problem)}
	}
	return nil
}
