package check

import (
	"context"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// A Program can be run on an input. Package build makes native ones, and the browser has its own.
type Program interface {
	// Run starts the program afresh and stops it at the limits. Up to Options.Jobs
	// goroutines call it at once. Whatever the program does is in the Result: an
	// error means that it could not be run, or that ctx ended.
	Run(ctx context.Context, input Input, limits Limits) (Result, error)
}

// An Input is what one run gets to read.
type Input struct {
	Text  string   // standard input
	Files []string // that hold the text too, as paths with slashes in the program's folder
}

// A Solution is someone's program, with what was learned from its source.
type Solution struct {
	Program Program  // nil if there is a Refusal
	Refusal *Refusal // why it does not build

	Text     string // of the source, decoded; it may be empty
	Language *source.Language
	Habits   source.Habits
	Warnings []*message.Message
	Remarks  string // the compiler's warnings, which may explain a crash

	// Untimed says that the program's speed here tells nothing about the judge's.
	// A timeout then counts only on a small board, where it means an endless loop;
	// it is neither repeated nor shrunk.
	Untimed bool

	// Inspect, if not nil, runs the program under a tool that can say where it goes
	// wrong. It returns nil if the tool is missing or finds nothing.
	Inspect func(ctx context.Context, input Input, limits Limits) (*Finding, error)
	// Unchecked says that the language lets a program break its rules and go on, so that one that passes is inspected too.
	Unchecked bool

	// Probe, if not nil, builds the copy that tells what it does (see package probe), or returns nil if it cannot.
	Probe func(ctx context.Context) (Program, error)

	// Batch, if not nil, answers many inputs in one process, for a program that starts slowly.
	// It returns the output for each that ended well, by its index.
	Batch func(ctx context.Context, inputs []Input, limits Limits) (map[int]string, error)
}

// A Refusal is a build that failed by the fault of the source.
type Refusal struct {
	Output string             // the compiler's own words
	Hints  []*message.Message // ours
}

func (e *Refusal) Error() string { return "compile error: " + e.Output }

var (
	lacksMain   = source.Pattern(`undefined (reference to .(main|WinMain)\b|symbol: _*main)|"_main", referenced|CS5001`)
	lacksHeader = source.Pattern(`error: '?([^\s:']+)(: No such file|' file not found)`)
)

// Refuse returns the refusal for what a compiler said of a source.
func Refuse(output, text string) *Refusal {
	r := &Refusal{Output: output}
	if lacksMain().MatchString(output) {
		r.Hints = []*message.Message{hint("no-main")}
	} else if header := lacksHeader().FindStringSubmatch(output); header != nil && strings.Contains(text, `"`+header[1]+`"`) {
		r.Hints = []*message.Message{hint("one-file", "file", header[1])}
	}
	return r
}

// A Finding is the place in a source where a run broke the rules of its language.
type Finding struct {
	Line    int    `json:"line"`
	Code    string `json:"code"`    // that line
	Problem string `json:"problem"` // in the tool's words

	Recursion bool   `json:"-"` // the stack ran out
	Array     string `json:"-"` // the array whose end was passed, if that is known,
	ArrayLine int    `json:"-"` // and the line that declares it
}

// Limits bound a program together with everything that it starts.
type Limits struct {
	Time   time.Duration // of CPU; the program may also sleep for this long
	Memory int64         // resident bytes
	Output int           // bytes of standard output
}

// An Excess is the limit that a program broke.
type Excess uint8

// The ways to break a limit.
const (
	WithinLimits Excess = iota
	TooSlow
	Asleep // it waited for something that never came
	TooMuchMemory
	TooMuchOutput
)

// A Result is how a program ended.
type Result struct {
	Excess   Excess
	ExitCode int    // -1 after a signal
	Crash    string // the signal or Windows exception that ended it, such as SIGSEGV
	Stdout   string
	Stderr   string        // the start and the end, if it is long
	Time     time.Duration // of CPU
	Memory   int64         // peak resident bytes; on Linux a lower bound while it is under this process's own peak
}

// Succeeded reports whether the program ended by itself, within limits and with status 0.
func (r Result) Succeeded() bool { return r.Excess == WithinLimits && r.ExitCode == 0 }
