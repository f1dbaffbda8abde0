package puzzletext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
)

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

// place puts an error at the start of the span.
func (s span) place(err error) error { return message.Of(err).At("", s.line, s.column) }
