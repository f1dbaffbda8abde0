package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/gridtext"
)

// This file spots rows and boards among other words, or in other letters.

// colorSigns are what people may write for a cell, whether or not a format reads them.
const colorSigns = "赤青緑黄紫邪固空빨파초노보녹적청황○●◯〇"

var (
	closingTag    = pattern(`</|/>|\[/`)
	smallestBoard = pattern(`\b[CPZY]{2}\W+[CPZY]{2}\b`)
	colorCodes    = pattern(`\x1b\[[\d;]*m`) // as a terminal's log has them
	escapedBreaks = pattern(`(?i)%2F|(?:%0D)?%0A`)
)

// undisguised undoes what a terminal or an address does to the cells and rows of a line.
func undisguised(line string) string {
	if strings.ContainsAny(line, "\x1b%") {
		line = escapedBreaks().ReplaceAllString(colorCodes().ReplaceAllString(line, ""), "/")
	}
	return strings.ReplaceAll(line, "…", "...")
}

// A census counts characters.
type census struct {
	length, cells int
	signs         int    // that stand for a cell in some notation
	letters       int    // other letters, digits and pictures
	alphabet      []rune // those, each once; a long one is cut short
	wide, digits  bool   // it has Hangul, kana or kanji; it has digits
}

func count(f *gridtext.Format, words ...string) (c census) {
	for _, r := range strings.Join(words, "") {
		c.length++
		c.wide = c.wide || r >= utf8.RuneSelf && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
		switch {
		case f.IsLetter(r), r == '#' && f.Width > 0:
			c.cells++
		case isSign(f, r):
			c.signs++
		case unicode.IsLetter(r), unicode.IsNumber(r), unicode.Is(unicode.So, r):
			if c.letters++; len(c.alphabet) < 64 && !slices.Contains(c.alphabet, r) {
				c.alphabet = append(c.alphabet, r)
			}
			c.digits = c.digits || unicode.IsNumber(r)
		}
	}
	return c
}

// isSign leaves out o and h, which are far more often part of a word.
func isSign(f *gridtext.Format, r rune) bool {
	return f.IsStandIn(r) && !unicode.IsLower(r) || r >= utf8.RuneSelf && strings.ContainsRune(colorSigns, r)
}

func (c census) allCells() bool { return c.cells+c.signs == c.length }

// repetitive is true of cells in other letters, and hardly ever of words.
func (c census) repetitive() bool {
	return 2*len(c.alphabet) <= c.length && c.cells+c.signs+c.letters > 0
}

// hasCapitalRow looks for a row in upper case, whatever is joined on to it.
func hasCapitalRow(f *gridtext.Format, line string) bool {
	runs := strings.FieldsFunc(line, func(r rune) bool { return !f.IsLetter(r) && !isSign(f, r) && r != '#' || unicode.IsLower(r) })
	return slices.ContainsFunc(runs, func(run string) bool {
		return utf8.RuneCountInString(run) >= max(f.Width, 3) && strings.Trim(run, "#") != ""
	})
}

// hasRowsOfCells looks among other words for two rows of cells, or for a whole board in one word.
func hasRowsOfCells(f *gridtext.Format, line string) bool {
	isBreak := func(r rune) bool {
		return !f.IsLetter(r) && !isSign(f, r) && (r >= utf8.RuneSelf || !unicode.IsLetter(r) && r != '#')
	}
	width, last, rows, colored := max(f.Width, 3), 0, 0, false
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(line, `\n`, " "), isBreak) {
		if c := count(f, word); c.allCells() && c.length >= width {
			colored = colored || strings.Trim(word, ".#・･·") != ""
			if rows++; colored && (c.length == last || rows > 2 || f.Width > 0 && rows > 1 || c.length >= max(2*f.Width, 9)) {
				return true
			}
			last = c.length
		}
	}
	return f.Width == 0 && smallestBoard().MatchString(line)
}

// hasSlashedRows looks for equally long rows between slashes, in any letters.
func hasSlashedRows(f *gridtext.Format, line string, prose bool) bool {
	if !strings.Contains(line, "/") {
		return false
	}
	for word := range strings.FieldsSeq(closingTag().ReplaceAllString(strings.ReplaceAll(line, " / ", "/"), " ")) {
		rows := strings.Split(strings.Trim(word, padding+"'/"), "/")
		afterHeader := f.Width == 0 && len(rows) > 2 && strings.TrimRight(rows[0], "0123456789") != rows[0]
		if anyAddress().MatchString(word) && prose {
			continue
		}
		if len(rows) > 1 && areRows(f, rows, prose) || afterHeader && areRows(f, rows[1:], prose) {
			return true
		}
	}
	return false
}

// areRows allows for words that are joined on to the first row and the last.
func areRows(f *gridtext.Format, parts []string, prose bool) bool {
	first, last, width := []rune(parts[0]), []rune(parts[len(parts)-1]), f.Width
	switch {
	case width > 0:
	case len(parts) > 2 || len(first) == len(last):
		width = utf8.RuneCountInString(parts[1])
	default:
		width = len(parts[0]) - len(strings.TrimRightFunc(parts[0], f.IsLetter))
	}
	if width < 2 || len(first) < width || len(last) < width {
		return false
	}
	rows := append([]string{string(first[len(first)-width:]), string(last[:width])}, parts[1:len(parts)-1]...)
	c, exact := count(f, rows...), len(first) == width && len(last) == width
	isDate := f.Width == 0 && gridtext.AllDigits(strings.Join(rows, "")) && (width == 2 || len(rows) == 2 && prose)
	even := !slices.ContainsFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != width })
	repetitive := c.repetitive() || f.Width > 0 && len(c.alphabet) < 8 && len(rows[0]) > width // two rows can have most kinds of cell
	return even && !isDate && (c.allCells() || exact && !prose || repetitive && (exact || len(rows) > 2 || f.Width > 0))
}
