package draw

import (
	"strings"

	"golang.org/x/text/width"
)

// A span is text for a terminal, with the number of columns that it fills.
type span struct {
	text  string
	width int
}

func (s span) plus(next span) span { return span{s.text + next.text, s.width + next.width} }

func spaces(n int) span {
	n = max(n, 0)
	return span{strings.Repeat(" ", n), n}
}

// A style is the parameter of an ANSI escape sequence.
type style string

const (
	plain style = ""
	bold  style = "1"
	faint style = "2"
)

// noBreak is a space at which a line is not wrapped.
const noBreak = '\u00a0'

// styled spells text for a terminal. Korean terminals draw signs such as × two
// columns wide and others one, so only ASCII and Hangul are let through.
func (t Terminal) styled(text string, style style) span {
	var spelled strings.Builder
	columns := 0
	for _, r := range text {
		switch r {
		case '×':
			r = 'x'
		case noBreak:
			r = ' '
		case '→':
			spelled.WriteByte('-')
			columns++
			r = '>'
		}
		spelled.WriteRune(r)
		columns++
		if r > '~' && width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	if t.Colors == 0 || style == plain {
		return span{spelled.String(), columns}
	}
	return span{"\x1b[" + string(style) + "m" + spelled.String() + "\x1b[0m", columns}
}

// wrapText breaks text between words, and styles each line as a whole.
func (t Terminal) wrapText(text string, width int, style style) []span {
	var words []span
	for word := range strings.SplitSeq(text, " ") {
		words = append(words, t.styled(word, plain))
	}
	lines := wrap(words, " ", width)
	for i, line := range lines {
		lines[i] = t.styled(line.text, style)
	}
	return lines
}

// wrap joins words into lines of at most a width.
func wrap(words []span, separator string, width int) []span {
	var lines []span
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && lines[last].width+len(separator)+word.width <= width {
			lines[last] = lines[last].plus(span{separator, len(separator)}).plus(word)
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
