package fix

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/message"
)

// mostTokens bounds the work of ranking. A solution has about a thousand.
const mostTokens = 6000

// rankedEdits returns the edits to try, the likeliest first.
func rankedEdits(l *listing, c clues) []edit {
	text := l.text
	p := &proposer{listing: l, clues: c, habits: habitsOf(l)}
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

// clues are what the check found out about the place of the fault.
type clues struct {
	lines       []int // that a crash or a sanitizer names
	extraOutput bool
	onlyLarge   bool // every small board passed
	endless     bool // it ran out of time or memory on a small board
}

func cluesOf(r *check.Report, path string) (c clues) {
	if f := r.Failure.Finding; f != nil {
		c.lines = []int{f.Line, f.ArrayLine}
	}
	place := regexp.MustCompile(regexp.QuoteMeta(filepath.Base(path)) + `(?::|", line |:line )(\d+)`)
	for _, match := range place.FindAllStringSubmatch(r.Failure.Stderr, -1) {
		line, _ := strconv.Atoi(match[1])
		c.lines = append(c.lines, line)
	}
	c.onlyLarge = r.Game.IsLarge(r.Failure.Board)
	c.endless = !c.onlyLarge && (r.Verdict == check.TimeLimit || r.Verdict == check.MemoryLimit)
	c.extraOutput = slices.ContainsFunc(r.Hints, func(m *message.Message) bool { return check.NoteID(m) == "extra-output" })
	return c
}

// suspicion is highest on a line that crashed, and next on those that lead up to it.
func (c clues) suspicion(line int) (most float64) {
	for _, named := range c.lines {
		most = max(most, bonus(line == named, 2), bonus(named-4 <= line && line < named, 1.5))
	}
	return most
}

// habits count the short runs of tokens in a source. A program repeats itself, so
// a run that it has elsewhere is probably right, and a slip tends to make a new one.
type habits map[string]int

const longestHabit = 5

func habitsOf(l *listing) habits {
	h := habits{}
	words := l.words(0, len(l.tokens))
	for i := range words {
		for end := i + 2; end <= min(i+longestHabit, len(words)); end++ {
			h[strings.Join(words[i:end], " ")]++
		}
	}
	return h
}

func (l *listing) words(from, to int) (words []string) {
	for _, t := range l.tokens[max(from, 0):min(to, len(l.tokens))] {
		words = append(words, t.text)
	}
	return words
}

// strangeness is how much less familiar an edit makes its surroundings; it is negative for more.
func (h habits) strangeness(l *listing, first, last int, with string) float64 {
	before, after := l.words(first-longestHabit+1, first), l.words(last+1, last+longestHabit)
	familiarity := func(middle []string, own int) float64 {
		words := slices.Concat(before, middle, after)
		known, all := 0, 0
		for i := range len(before) + len(middle) {
			for end := max(i+2, len(before)+1); end <= min(i+longestHabit, len(words)); end++ {
				if all++; h[strings.Join(words[i:end], " ")] > own {
					known++
				}
			}
		}
		return float64(known) / float64(max(all, 1))
	}
	return 4 * (familiarity(l.words(first, last+1), 1) - familiarity(tokenShape().FindAllString(with, -1), 0))
}
