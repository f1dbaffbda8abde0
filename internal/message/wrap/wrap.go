// Package wrap measures, aligns and breaks text in English, Korean and Japanese.
package wrap

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns the number of terminal columns that a text fills.
func Width(text string) int { return uniseg.StringWidth(text) }

// Pad adds spaces until a text fills at least a number of columns.
func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-Width(text), 0))
}

// Cut returns the longest start of a text that fits in a number of columns.
func Cut(text string, columns int) string {
	for rest, state := text, -1; rest != ""; {
		at, width := len(text)-len(rest), 0
		_, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if columns -= width; columns < 0 {
			return text[:at]
		}
	}
	return text
}

// Lines breaks a text into lines of at most a number of terminal columns.
func Lines(text string, columns int) []string { return Measured(text, columns, Width) }

// Measured is Lines in any unit, such as a font's pixels. English and Korean
// break at spaces, and Japanese wherever its punctuation allows. A word that is
// too long, such as a link, gets a line of its own and stays whole. Line ends
// in the text are kept, and a no-break space becomes a plain one.
func Measured[N int | float64](text string, limit N, measure func(string) N) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		line := ""
		for _, word := range words(paragraph) {
			word = strings.ReplaceAll(word, "\u00a0", " ")
			if strings.TrimSpace(line) != "" && measure(line+strings.TrimRight(word, " ")) > limit {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line += word
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// words returns the pieces between which a line may break, each with its trailing spaces.
func words(text string) []string {
	var pieces []string
	start := 0
	for rest, state := text, -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		end := len(text) - len(rest)
		before, _ := utf8.DecodeLastRuneInString(text[:end])
		after, _ := utf8.DecodeRuneInString(rest)
		// Unicode also breaks inside Korean words, flags and links, and between a number and its unit.
		if rest == "" || before == ' ' || isJapanese(before) || isJapanese(after) && !unicode.IsDigit(before) {
			pieces, start = append(pieces, text[start:end]), end
		}
	}
	return pieces
}

func isJapanese(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune("ー、。）」", r)
}
