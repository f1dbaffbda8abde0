package text

import (
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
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

// say words a caption without the signs that Korean and Japanese terminals draw
// two columns wide, and others one.
func (t Terminal) say(m *message.Message) string {
	text := message.Voice{Language: t.Language}.Say(m)
	return strings.ReplaceAll(strings.ReplaceAll(text, "×", "x"), "→", "->")
}

func (t Terminal) styled(text string, style style) span {
	if t.Colors == 0 || style == plain {
		return span{text, wrap.Width(text)}
	}
	return span{"\x1b[" + string(style) + "m" + text + "\x1b[0m", wrap.Width(text)}
}

// wrapText breaks text into lines, and styles each as a whole.
func (t Terminal) wrapText(text string, width int, style style) []span {
	var lines []span
	for _, line := range wrap.Lines(text, width) {
		lines = append(lines, t.styled(line, style))
	}
	return lines
}

// join sets spans, which are never broken, in lines of at most a width.
func join(words []span, separator string, width int) []span {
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
