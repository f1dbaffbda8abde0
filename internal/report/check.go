package report

import (
	"strconv"

	"github.com/tilefall/tilefall/internal/judge"
	"github.com/tilefall/tilefall/internal/message"
)

// A Check is the verdict on someone's program. Input, Expected and Got are null
// unless a case failed.
type Check struct {
	Verdict  judge.Verdict `json:"verdict"`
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

// NewCheck reports a check, with its explanations in a language.
func NewCheck(r *judge.Report, language message.Language) Check {
	c := Check{
		Verdict: r.Verdict, Cases: r.Cases, Seed: r.Seed, Compiler: r.Compiler,
		Hints: explained(r.Hints, language), Warnings: explained(r.Warnings, language),
		Limits: Limits{r.Limits.Time.Seconds(), r.Limits.Memory, r.Limits.Output},
	}
	f := r.Failure
	if f == nil {
		return c
	}
	c.Input, c.Expected, c.Got = &f.Input, new(strconv.Itoa(f.Expected)), &f.Got
	c.Stderr, c.CutShort = f.Stderr, f.CutShort
	if f.Mistake != nil {
		c.Mistake = &Explained{f.Mistake.ID, f.Mistake.Explanation.In(language)}
	}
	if f.Crash != "" {
		c.Crash = &f.Crash
	} else if r.Verdict == judge.RuntimeError {
		c.ExitCode = &f.ExitCode
	}
	return c
}

func explained(notes []message.Note, language message.Language) []Explained {
	all := make([]Explained, len(notes))
	for i, note := range notes {
		all[i] = Explained{note.ID, note.In(language)}
	}
	return all
}
