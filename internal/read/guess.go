package read

import (
	"bytes"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
)

// MeantFor says which rules a pasted text is for. The text need not be valid:
// the right reader also has the most useful error.
func MeantFor(text string) *rules.Rules {
	text = text[:min(len(text), puzzletext.MaxLength)]
	rows, emptyTop := map[*rules.Rules]int{}, false
	for _, set := range []*rules.Rules{rules.Candy, rules.Judge, rules.Tsu} {
		s := grid.NewScanner(strings.NewReader(text), set, false)
		for l, err := s.Peek(); err == nil && l.Kind != grid.End; l, err = s.Peek() {
			emptyTop = emptyTop || set.AllRows && rows[set] == 0 && bytes.HasPrefix(l.Folded, []byte("......"))
			if s.Take(); l.Kind == grid.Other {
				line := grid.Plain(string(l.Raw))
				if role, _ := puzzletext.Classify(line); role == puzzletext.Key || hasLink(line) {
					return rules.Tsu
				} else if t := examine(s.Alphabet, l); 3*t.cells > 2*t.length && (set.Swaps || t.length >= puyo.Columns-1) && (!set.AllRows || !strings.ContainsAny(line, "#OH")) {
					rows[set] += 1 + strings.Count(line, "/")
				}
			} else if rows[set] += len(l.Rows); l.Kind == grid.Size && rows[set] == len(l.Rows) {
				rows[set]++
			} else if l.Inline && !set.Swaps {
				break
			}
		}
	}
	switch n := rows[rules.Tsu]; {
	case rows[rules.Candy] > max(n, 1):
		return rules.Candy
	case n == rows[rules.Judge] && (n == puyo.VisibleRows || n > puyo.Rows || emptyTop && n >= puyo.VisibleRows-2):
		return rules.Judge
	}
	return rules.Tsu
}
