package link

import (
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

// textLines splits a text into lines, without their comments.
func textLines(text string) ([]span, error) {
	if len(text) > maxLength {
		return nil, &puyo.SyntaxError{Line: 1, Column: 1, Msg: fmt.Sprintf("a puzzle text may have at most %d KiB", maxLength>>10)}
	}
	var lines []span
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		lines = append(lines, span{withoutComment(strings.TrimRight(line, "\r\n")), len(lines) + 1, 1})
	}
	return lines, nil
}

// withoutComment cuts a line at a // that starts it or follows padding. One
// inside a word is a slip between two rows, or belongs to a link.
func withoutComment(line string) string {
	for i := range len(line) {
		if strings.HasPrefix(line[i:], "//") && (i == 0 || strings.Contains(padding, line[i-1:i])) {
			return line[:i]
		}
	}
	return line
}
