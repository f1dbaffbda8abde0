// Package judge tests someone's solution to one of the two problems. It builds
// the program, searches for an input that breaks it, makes that input small, and
// names the mistake if it is a known one.
//
// A report depends on the program and the seed, and not on the number of cores
// or on how busy they are.
package judge

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/tilefall/tilefall/internal/judge/build"
	"github.com/tilefall/tilefall/internal/judge/mistake"
	"github.com/tilefall/tilefall/internal/judge/process"
	"github.com/tilefall/tilefall/internal/message"
)

// The defaults and bounds of Options.
const (
	DefaultCases      = 500
	DefaultJVMCases   = 300
	MaxCases          = 100_000
	DefaultShrinkTime = 30 * time.Second

	// A loop that flushes each short line must reach this well before the time limit.
	defaultOutput = 256 << 10
)

// Options say what to check. A board is its rows from the top, joined by '/'.
type Options struct {
	Game    *Game
	Source  string   // a file to build, or else
	Command []string // a program to run in the current folder

	Cases  int      // how many boards to try; 0 for the default
	Boards []string // boards that pass Game.Validate, to try in their place
	Seed   uint64

	Limits     process.Limits // a zero field means the judge's, with its allowance for the language
	ShrinkTime time.Duration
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
)

// A Verdict is one of the judge's.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
)

// A Report is the outcome of a check.
type Report struct {
	Verdict Verdict
	Cases   int // tried up to and including the first that failed
	Seed    uint64
	Limits  process.Limits

	Failure  *Failure // nil for AC and CE
	Compiler string   // its errors, or the warnings that may explain the failure
	Hints    []message.Note
	Warnings []message.Note // about habits that work here and not on the judge

	// The most that a passing run used. Unlike the rest, these vary between checks.
	Time   time.Duration
	Memory int64
}

// A Failure is the smallest board found that breaks the program.
type Failure struct {
	Board    string
	Input    string // as the program got it
	Expected int
	Got      string // standard output, trimmed, and shortened if it is long
	Stderr   string // likewise
	ExitCode int    // for RE
	Crash    string // for RE: the signal, if any

	Original string // the board that failed first
	Sample   bool   // Original is an official sample
	CutShort bool   // shrinking ran out of time

	Mistake  *mistake.Mistake // nil unless it gives the program's output on every input tried
	Evidence int              // how many inputs that was
}

// Check tests a program. An error is never the program's fault: it is a source
// that cannot be read, a missing compiler, or the end of ctx.
func Check(ctx context.Context, o Options) (*Report, error) {
	language, err := o.language()
	if err != nil {
		return nil, err
	}
	if o.Progress == nil {
		o.Progress = func(Stage, int, int) {}
	}
	if language.SlowStart {
		o.Cases = cmp.Or(o.Cases, DefaultJVMCases)
	}
	o.Cases, o.Jobs = cmp.Or(o.Cases, DefaultCases), max(o.Jobs, 1)
	o.Limits = process.Limits{
		Time:   cmp.Or(o.Limits.Time, language.Time(o.Game.time)),
		Memory: cmp.Or(o.Limits.Memory, language.Memory(o.Game.memory)),
		Output: cmp.Or(o.Limits.Output, defaultOutput),
	}
	dir, err := privateFolder()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	report := &Report{Seed: o.Seed, Limits: o.Limits}
	s := &session{Options: o, language: language, runner: &runner{game: o.Game, dir: dir}, seen: map[string]outcome{}}
	err = s.prepare(ctx, report)
	if refusal, ok := errors.AsType[*build.CompileError](err); ok {
		report.Verdict, report.Compiler, report.Hints = CompileError, excerpt(refusal.Output, 40, 0), refusal.Hints
		return report, nil
	}
	if err == nil {
		err = s.search(ctx, report)
	}
	if err != nil {
		return nil, err
	}
	return report, nil
}

func (o Options) language() (*build.Language, error) {
	if len(o.Command) > 0 {
		return build.ForCommand(o.Command[0]), nil
	}
	return build.ForSource(o.Source)
}

// privateFolder returns a new folder by the name that programs will see for it.
func privateFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	if real, err := filepath.EvalSymlinks(parent); err == nil {
		parent = real
	}
	return os.MkdirTemp(parent, "tilefall-")
}

// prepare builds the program and finds out how it takes its input.
func (s *session) prepare(ctx context.Context, report *Report) (err error) {
	if len(s.Command) > 0 {
		s.runner.program, s.runner.inPlace = &build.Program{Args: s.Command}, true
		return nil
	}
	s.Progress(Building, 0, 0)
	dir := filepath.Join(s.runner.dir, "build")
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	if s.runner.program, err = s.language.Build(ctx, s.Source, dir, s.Limits.Memory); err != nil {
		return err
	}
	report.Warnings = s.runner.program.Warnings
	return s.chooseInput(ctx, report)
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
	if failed == len(boards) {
		report.Verdict, report.Cases = Accepted, len(boards)
		return nil
	}
	report.Cases = failed + 1
	return s.explain(ctx, report, s.seen[boards[failed]], boards[failed+1:])
}
