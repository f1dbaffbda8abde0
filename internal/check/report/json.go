package report

import (
	"strconv"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/trace"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
)

// A Check is the verdict on someone's program. Input, Expected and Got are null
// unless a case failed.
type Check struct {
	Verdict  check.Verdict `json:"verdict"`
	Cases    int           `json:"cases"`
	Seed     uint64        `json:"seed"`
	Input    *string       `json:"input"`
	Expected *string       `json:"expected"`
	Got      *string       `json:"got"`
	Mistake  *Explained    `json:"mistake"`
	Hints    []Explained   `json:"hints"`
	Warnings []Explained   `json:"warnings"`
	Stderr   string        `json:"stderr"`
	Compiler string        `json:"compiler"`
	ExitCode *int          `json:"exitCode"` // for RE, unless it was a crash
	Crash    *string       `json:"crash"`    // for RE: SIGSEGV and the like
	CutShort bool          `json:"shrinkTimedOut"`
	Limits   Limits        `json:"limits"`

	File     string         `json:"file,omitempty"` // absent for a command
	Game     *string        `json:"game"`           // null if it was left open, and the source does not build
	Rejected bool           `json:"rejected"`       // the judge would reject the file as it is, whatever its logic
	Sample   *Sample        `json:"sample"`
	Evidence []Explained    `json:"evidence"`
	Passing  *Passing       `json:"passing"`
	Finding  *check.Finding `json:"finding"`
	Overtime *Overtime      `json:"overtime"`
	Fix      *check.Fix     `json:"fix"`
	Edits    *Edits         `json:"edits"` // null unless a fix was looked for
	Trace    *Trace         `json:"trace"` // null if nothing could be followed
	Late     bool           `json:"traceTimedOut"`
}

// A Trace is a replay of the program's own board. The rest is null if it is in doubt where that goes wrong.
type Trace struct {
	Steps       []trace.Step `json:"steps"`
	Line        *int         `json:"line"`
	Function    *string      `json:"function"`
	Explanation *string      `json:"explanation"`
	Wrong       *Wrong       `json:"wrong"`
}

// Wrong is the picture that goes with a trace's explanation.
type Wrong struct {
	Step  int    `json:"step"` // how many steps came before it
	Board string `json:"board"`
	Right string `json:"right"`
	Marks []int  `json:"marks"` // offsets in the boards
}

// A Sample is the official sample on which a program failed.
type Sample struct {
	Number   int    `json:"number"`
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

// Passing is a board that passes, and differs from the failing one in one cell.
type Passing struct {
	Input    string    `json:"input"`
	Expected string    `json:"expected"`
	Changed  json.Cell `json:"changed"`
}

// Overtime is a slow case run again with more time.
type Overtime struct {
	Seconds  float64 `json:"seconds"`
	Finished bool    `json:"finished"`
}

// Edits says how far the search for a fix came.
type Edits struct {
	Tried int `json:"tried"`
	Total int `json:"total"`
}

// Unchecked stands for one of several files, which could not be checked.
type Unchecked struct {
	File    string    `json:"file"`
	Verdict *string   `json:"verdict"` // always null
	Error   Explained `json:"error"`
}

// Explained is a finding with an id that never changes, and words in the user's language.
type Explained struct {
	ID          string `json:"id"`
	Explanation string `json:"explanation"`
}

// Limits are those that a program ran under.
type Limits struct {
	Seconds     float64 `json:"seconds"`
	MemoryBytes int64   `json:"memoryBytes"`
	OutputBytes int     `json:"outputBytes"`
}

// NewCheck reports a check, with its explanations in a voice.
func NewCheck(r *check.Report, voice message.Voice) Check {
	c := Check{
		Verdict: r.Verdict, Cases: r.Cases, Seed: r.Seed, Compiler: r.Compiler,
		Hints: explained(r.Hints, voice), Warnings: explained(r.Warnings, voice),
		Limits: Limits{r.Limits.Time.Seconds(), r.Limits.Memory, r.Limits.Output}, Rejected: r.Rejections() != nil, Evidence: []Explained{},
		Finding: r.Undefined,
	}
	if r.Game != nil {
		c.Game = &r.Game.Name
	}
	if m := r.Mending; m != nil {
		c.Edits, c.Fix = &Edits{m.Tried, m.Edits}, m.Fix
	}
	f := r.Failure
	if f == nil {
		return c
	}
	c.Input, c.Expected, c.Got = &f.Input, new(strconv.Itoa(f.Expected)), &f.Got
	c.Stderr, c.CutShort, c.Late, c.Finding = f.Stderr, f.CutShort, f.TraceLate, f.Finding
	if f.Mistake != nil {
		c.Mistake = &Explained{f.Mistake.ID, voice.Say(f.Mistake.Explanation())}
	}
	if f.Crash != "" {
		c.Crash = &f.Crash
	} else if r.Verdict == check.RuntimeError {
		c.ExitCode = &f.ExitCode
	}
	c.addLeads(f, voice)
	return c
}

func (c *Check) addLeads(f *check.Failure, voice message.Voice) {
	if s := f.Sample; s != nil {
		c.Sample = &Sample{s.Number, s.Input, strconv.Itoa(s.Expected), s.Got}
	}
	if f.Evidence != nil {
		c.Evidence = explained(f.Evidence.Claims, voice)
	}
	if p := f.Passing; p != nil {
		c.Passing = &Passing{p.Input, strconv.Itoa(p.Expected), difference(f.Board, p.Board)}
	}
	if t := f.Trace; t != nil {
		c.Trace = &Trace{Steps: append([]trace.Step{}, t.Steps...)}
	}
	if b := f.Blamed(); b != nil {
		c.Trace.Line, c.Trace.Function, c.Trace.Explanation = &b.Line, &b.Function, new(voice.Say(b.Explanation))
		c.Trace.Wrong = &Wrong{b.Step, b.Board, b.Right, append([]int{}, b.Marks...)}
	}
	if o := f.Overtime; o != nil {
		c.Overtime = &Overtime{o.Time.Seconds(), o.Finished}
	}
}

func explained(notes []*message.Message, voice message.Voice) []Explained {
	all := make([]Explained, len(notes))
	for i, note := range notes {
		all[i] = Explained{check.NoteID(note), voice.Say(note)}
	}
	return all
}
