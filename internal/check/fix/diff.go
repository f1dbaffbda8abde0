package fix

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
)

// An edit replaces some bytes of one line.
type edit struct {
	from, to int
	with     string
	cost     float64 // the lower, the likelier
}

func (e edit) apply(text string) string { return text[:e.from] + e.with + text[e.to:] }

// describe returns the edit as a change to a line, and as a unified diff.
func (e edit) describe(name, text string) *check.Fix {
	const context = 2
	lines := strings.SplitAfter(text, "\n")
	if lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	at := strings.Count(text[:e.from], "\n")
	after := strings.SplitAfter(e.apply(text), "\n")[at]
	if strings.TrimSpace(after) == "" {
		after = "" // a statement is removed with its line
	}
	first, end := max(at-context, 0), min(at+context+1, len(lines))
	var hunk strings.Builder
	write := func(sign, line string) {
		if hunk.WriteString(sign + line); !strings.HasSuffix(line, "\n") {
			hunk.WriteString("\n\\ No newline at end of file\n")
		}
	}
	count := end - first
	for i := first; i < end; i++ {
		if i != at {
			write(" ", lines[i])
		} else if write("-", lines[i]); after != "" {
			write("+", after)
		} else {
			count--
		}
	}
	name = filepath.ToSlash(name)
	if strings.Contains(name, " ") {
		name += "\t" // which tells patch where the name ends
	}
	return &check.Fix{
		Line: at + 1, Before: strings.TrimSuffix(lines[at], "\n"), After: strings.TrimSuffix(after, "\n"),
		Diff: fmt.Sprintf("--- %s\n+++ %[1]s\n@@ -%d,%d +%[2]d,%[4]d @@\n%s", name, first+1, end-first, count, hunk.String()),
	}
}
