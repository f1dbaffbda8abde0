package fix

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/message"
)

// mostTokens bounds the work of ranking. A solution has about a thousand.
const mostTokens = 6000

// rankedEdits returns the edits to try, the likeliest first.
func rankedEdits(l *listing, c clues) []edit {
	text := l.text
	p := &proposer{listing: l, clues: c}
	for _, propose := range []func(){p.operators, p.constants, p.offsets, p.swaps, p.renames, p.clauses, p.statements} {
		propose()
	}
	slices.SortStableFunc(p.edits, func(a, b edit) int { return cmp.Compare(a.cost, b.cost) })
	// Two kinds of edit may come to the same line.
	type change struct {
		start int
		line  string
	}
	proposed := map[change]bool{}
	return slices.DeleteFunc(p.edits, func(e edit) bool {
		start := strings.LastIndexByte(text[:e.from], '\n') + 1
		rest, _, _ := strings.Cut(text[e.to:], "\n")
		c := change{start, text[start:e.from] + e.with + rest}
		repeat := proposed[c]
		proposed[c] = true
		return repeat
	})
}

// clues are what the check found out about the fault.
type clues struct {
	lines       []int // that a trace or a sanitizer names
	first, last int   // the lines of the function that the trace blames
	extraOutput bool
	onlyLarge   bool // every small board passed
	endless     bool // it ran out of time or memory on a small board
}

func cluesOf(r *check.Report) (c clues) {
	if f := r.Failure.Finding; f != nil {
		c.lines = []int{f.Line, f.ArrayLine}
	}
	if f := r.Failure.Blamed(); f != nil {
		c.lines, c.first, c.last = append(c.lines, f.Line), f.First, f.Last
	}
	c.onlyLarge = r.Game.IsLarge(r.Failure.Board)
	c.endless = !c.onlyLarge && (r.Verdict == check.TimeLimit || r.Verdict == check.MemoryLimit)
	c.extraOutput = slices.ContainsFunc(r.Hints, func(m *message.Message) bool { return check.NoteID(m) == "extra-output" })
	return c
}

// suspicion is highest on a line that was named and on those that lead up to it, and next in the rest of its function.
func (c clues) suspicion(line int) (most float64) {
	for _, named := range c.lines {
		most = max(most, bonus(line == named, 2), bonus(named-4 <= line && line <= named+2, 1.5))
	}
	return most + bonus(c.first <= line && line <= c.last, 2)
}

func bonus(holds bool, amount float64) float64 {
	if holds {
		return amount
	}
	return 0
}
