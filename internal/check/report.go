package check

import (
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/check/trace"
	"github.com/tilefall/tilefall/internal/message"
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
	Game    *Game // nil if it was left open, and the source does not build
	Verdict Verdict
	Cases   int // tried up to and including the first that failed
	Seed    uint64
	Given   bool // the cases were the user's boards
	Untimed bool // as in the Solution
	Limits  Limits

	Source    string   // the program's text; empty for a command
	Failure   *Failure // nil for AC and CE
	Undefined *Finding // a step against the language's rules that is not known to cause a failure
	Compiler  string   // its errors, or the warnings that may explain the failure
	Hints     []*message.Message
	Warnings  []*message.Message // about what to change or choose before submitting

	// The most that a passing run used. Unlike the rest, these vary between checks.
	Time   time.Duration
	Memory int64

	Mending *Mending // nil unless a fix was looked for

	session *session // that found the failure
}

// Rejections returns the reasons for which the judge would reject the file as it
// is, whatever its logic. They are the short forms of some of the warnings.
func (r *Report) Rejections() (reasons []*message.Message) {
	for _, warning := range r.Warnings {
		if id, ok := strings.CutPrefix(warning.ID, "check.reject."); ok {
			reason := *warning
			reason.ID = "check.reason." + id
			reasons = append(reasons, &reason)
		}
	}
	return reasons
}

// Line returns a line of the source, trimmed, and shortened if it is long.
func (r *Report) Line(number int) string {
	lines := strings.Split(r.Source, "\n")
	return excerpt(strings.TrimSpace(lines[min(max(number, 1), len(lines))-1]), 1, 0)
}

// NoteID returns the name that a hint, a warning or a piece of evidence has in
// JSON: the third part of its id, as "asleep" is of "check.hint.asleep".
func NoteID(note *message.Message) string {
	if condition, ok := note.Arg("condition").(*message.Message); ok {
		note = condition
	}
	return strings.Split(note.ID, ".")[2]
}

// A Case is one run of the program.
type Case struct {
	Board    string
	Input    string // as the program got it
	Expected int
	Got      string // standard output, trimmed, and shortened if it is long
	Stderr   string // likewise
	ExitCode int    // for RE
	Crash    string // for RE: the signal, if any
}

// A Failure is the smallest board found that breaks the program.
type Failure struct {
	Case
	Original string  // the board that failed first
	Sample   *Sample // the run on it, if it is an official sample
	CutShort bool    // shrinking ran out of time

	Mistake  *mistake.Mistake // nil unless it gives the program's output on every input tried
	Seen     bool             // or the trace shows it
	Compared int              // how many inputs that was; 0 if the output was no answer

	Trace     *trace.Trace // nil if the program could not be followed
	TraceLate bool         // the trace ran out of time, and so blames nothing

	// What there is to go by when no known mistake fits. Each may be nil.
	Finding  *Finding // if it is the cause
	Overtime *Overtime
	Evidence *Evidence
	Passing  *Case // a board that differs in one cell, and passes
}

// Blamed returns where the trace first goes wrong, or nil.
func (f *Failure) Blamed() *trace.Fault {
	if f.Trace == nil {
		return nil
	}
	return f.Trace.Fault
}

// A Sample is a run on one of the problem's own examples.
type Sample struct {
	Number int // from 1, as in the problem
	Case
}

// An Overtime is a slow case run again with [Patience] times the limit.
type Overtime struct {
	Time     time.Duration
	Finished bool
}

// Evidence is what held on every board tried.
type Evidence struct {
	Tried, Failed int
	Claims        []*message.Message
}

// A Mending is a search for a small edit that makes the program pass.
type Mending struct {
	Fix          *Fix // nil if none was found
	Tried, Edits int  // how many edits were tried, and how many there are
	Budget       time.Duration
	TimedOut     bool // the budget ended the search
	TooLong      bool // the source has too many tokens to begin it
}

// A Fix changes one line.
type Fix struct {
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
	Diff   string `json:"diff"` // in the unified format
	Cases  int    `json:"-"`    // that the edited program passed
}
