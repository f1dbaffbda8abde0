package link

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/puyo"
)

// textLines decodes a text, and leaves out its comments and Markdown fences.
func textLines(text string) (spans []span, err error) {
	if len(text) > maxLength {
		return nil, span{line: 1, column: 1}.errorf("a puzzle text may have at most %d KiB", maxLength>>10)
	}
	lines, err := gridtext.Lines(text)
	if bad, ok := errors.AsType[*gridtext.Error](err); ok {
		return nil, span{line: bad.Line, column: bad.Column}.errorf("%s", bad.Msg)
	}
	for i, line := range lines {
		s := span{withoutComment(line), i + 1, 1}
		// A line that is all comment must not split the field as a blank one would.
		if isComment := s.text != line && s.isBlank(); !isComment && !s.isFence() {
			spans = append(spans, s)
		}
	}
	return spans, err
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

// A span is part of a line, which knows where it stands.
type span struct {
	text         string
	line, column int
}

// from returns the span from a byte offset on.
func (s span) from(offset int) span {
	return span{s.text[offset:], s.line, s.column + utf8.RuneCountInString(s.text[:offset])}
}

func (s span) skip(characters string) span {
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, characters)))
}

// padding is what may surround a key or a value: blanks, and what a
// spreadsheet adds to its cells.
const padding = " \t,;\""

func (s span) trim() span {
	s = s.skip(padding)
	s.text = strings.TrimRight(s.text, padding)
	return s
}

func (s span) isBlank() bool { return s.trim().text == "" }

func (s span) isFence() bool {
	text := s.trim().text
	switch strings.TrimLeft(text, "`~") {
	case "", "text", "txt", "plaintext", "yaml":
		return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
	}
	return false
}

// cutKey splits "key: value". A known key needs no colon. The key is in lower
// case, or empty if the line has none.
func (s span) cutKey() (key string, value span) {
	s = s.skip(padding)
	rest := s.from(len(s.text) - len(strings.TrimLeftFunc(s.text, unicode.IsLetter)))
	key = strings.ToLower(s.text[:len(s.text)-len(rest.text)])
	value = rest.skip(" \t\"")
	switch {
	case strings.HasPrefix(value.text, ":"), strings.HasPrefix(value.text, "=") && isKey(key):
		return key, value.from(1)
	case isKey(key) && (rest.text == "" || strings.Contains(padding, rest.text[:1])):
		return key, rest
	}
	return "", s
}

func (s span) errorf(format string, args ...any) error {
	return &puyo.SyntaxError{Line: s.line, Column: s.column, Msg: fmt.Sprintf(format, args...)}
}
