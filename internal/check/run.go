package check

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check/source"
)

// An outcome is what the program did with one board.
type outcome struct {
	Result   // with Stdout trimmed
	board    string
	expected int
	verdict  Verdict
	hasty    bool // it came from a batch, or is a timeout under less than the limit
}

// try runs a program on a board, which the files get too.
func (g *Game) try(ctx context.Context, program Program, board string, files []string, limits Limits) (outcome, error) {
	result, err := program.Run(ctx, Input{g.Input(board), files}, limits)
	if err != nil {
		return outcome{}, err
	}
	return g.outcome(board, result), nil
}

func (g *Game) outcome(board string, result Result) outcome {
	result.Stdout = strings.Trim(result.Stdout, " \t\r\n\v\f")
	o := outcome{Result: result, board: board, expected: g.answer(board)}
	o.verdict = o.judge()
	return o
}

var errorName = source.Pattern(`\b[A-Z]\w*(Error|Exception)\b`)

// How runtimes say that they were refused memory, stack or a file.
var (
	outOfMemory = []string{"MemoryError", "std::bad_alloc", "out of memory", "memory allocation of", "OutOfMemoryException"}
	outOfStack  = []string{"RecursionError", "StackOverflowError", "call stack size", "too much recursion"}
	noSuchFile  = []string{"FileNotFound", "NoSuchFileException", "ENOENT"}
)

func (o outcome) complains(ways []string) bool {
	return slices.ContainsFunc(ways, func(words string) bool { return strings.Contains(o.Stderr, words) })
}

func (o outcome) judge() Verdict {
	switch {
	case o.Excess == TooSlow, o.Excess == Asleep:
		return TimeLimit
	case o.Excess == TooMuchMemory:
		return MemoryLimit
	case o.Excess == TooMuchOutput:
		return OutputLimit
	case o.ExitCode != 0 && o.complains(outOfMemory):
		return MemoryLimit
	case o.ExitCode != 0:
		return RuntimeError
	case !o.prints(o.expected):
		return WrongAnswer
	}
	return Accepted
}

func (o outcome) failed() bool { return o.verdict != Accepted }

// prints reports whether the output is that number and nothing else.
func (o outcome) prints(answer int) bool { return o.Stdout == strconv.Itoa(answer) }

// answered reports whether the program ended well and printed one number, right or wrong.
func (o outcome) answered() bool {
	number, err := strconv.Atoi(o.Stdout)
	return o.Succeeded() && err == nil && o.prints(number)
}

// A symptom is what must stay the same while a board shrinks.
type symptom struct {
	verdict Verdict
	detail  string
}

func (o outcome) symptom() symptom {
	s := symptom{verdict: o.verdict}
	switch {
	case o.verdict == RuntimeError:
		s.detail = strconv.Itoa(o.ExitCode) + o.Crash + errorName().FindString(o.Stderr)
	case o.verdict == WrongAnswer && !o.answered():
		s.detail = o.outputHint().ID
	}
	return s
}
