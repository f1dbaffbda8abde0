package check

import (
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

func hint(id string, args ...any) *message.Message { return message.New("check.hint."+id, args...) }

// slownessHints are for a timeout on a large board, after some cases that passed.
func (s *session) slownessHints(passed int) []*message.Message {
	var hints []*message.Message
	if passed > 0 {
		hints = append(hints, hint("only-slow", "cases", passed))
	}
	hints = append(hints, hint("rescan"))
	if s.Language.Name == "Python" {
		hints = append(hints, hint("pypy"))
	}
	return hints
}

// findingHint is for a failure whose place is known. Only on the largest boards
// is an index past the end more likely the array's fault than the index's.
func findingHint(f *Finding, onLargeBoard bool) *message.Message {
	switch {
	case f.Recursion:
		return hint("endless-recursion", "line", f.Line)
	case f.Array != "" && onLargeBoard:
		return hint("array-too-small", "array", f.Array, "line", f.ArrayLine)
	case f.Array != "":
		return hint("out-of-bounds", "array", f.Array, "declared", f.ArrayLine, "line", f.Line)
	}
	return hint("undefined-behavior", "line", f.Line)
}

// hints returns what one failure shows by itself.
func (s *session) hints(o outcome) []*message.Message {
	var found *message.Message
	switch {
	case o.Excess == Asleep:
		found = hint("asleep")
	case (o.Crash != "" || o.verdict == TimeLimit) && strings.Contains(s.Remarks, "return-type"):
		found = hint("missing-return")
	case o.verdict == TimeLimit:
		found = hint("endless-loop")
	case o.verdict == MemoryLimit && s.Game.IsLarge(o.board) && s.Language.SlowStart:
		found = hint("garbage")
	case o.verdict == MemoryLimit:
		found = hint("growing-memory")
	case o.verdict == OutputLimit:
		found = hint("endless-output")
	case o.verdict == RuntimeError && o.Crash == "" && o.Stderr == "" && o.prints(o.expected):
		found = hint("exit-status")
	case o.verdict == RuntimeError && o.complains(noSuchFile):
		found = hint("missing-file")
	case o.verdict == RuntimeError && o.Crash == "SIGSEGV":
		found = hint("bad-access")
	case o.verdict == RuntimeError || o.answered():
		return nil
	case o.Stdout == "" && s.Habits.RedirectsOutput:
		found = hint("redirected-output")
	default:
		found = o.outputHint()
	}
	return []*message.Message{found}
}

// outputHint sorts an output that is not one number.
func (o outcome) outputHint() *message.Message {
	answer := strconv.Itoa(o.expected)
	lines := strings.Split(o.Stdout, "\n")
	last, isWord := strings.TrimSpace(lines[len(lines)-1]), len(strings.Fields(o.Stdout)) == 1
	before, endsRight := strings.CutSuffix(last, answer)
	switch {
	case o.Stdout == "":
		return hint("empty-output")
	case endsRight && (before == "" || strings.ContainsAny(before[len(before)-1:], " :=")):
		return hint("extra-output.before")
	case !isWord:
		return hint("extra-output")
	}
	return hint("not-a-number")
}

// surveyHints returns what all the runs show together.
func (s *session) surveyHints() []*message.Message {
	outputs, answers, passed := map[string]bool{}, map[int]bool{}, false
	for _, o := range s.seen {
		outputs[o.Stdout], answers[o.expected], passed = true, true, passed || !o.failed()
	}
	switch {
	case len(answers) < 3:
	case len(outputs) == 1:
		return []*message.Message{hint("constant-output")}
	case !passed:
		return []*message.Message{hint("other-problem", "problem", s.Game.Problem)}
	}
	return nil
}
