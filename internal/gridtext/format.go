// Package gridtext turns text, as people save and paste it, into the rows of
// boards. It knows each game's letters, and none of its rules.
//
// A scanner cuts bytes into lines, a lexer turns each line into tokens (a row,
// a header, a fence, other text), and a [Reader] decides where boards begin and
// end. Whatever has two readings is an error, never a guess.
package gridtext

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// An Error says where a text went wrong, and why. Lines count from 1, and so
// do columns, which are characters rather than bytes.
type Error struct {
	Line, Column int
	Msg          string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Msg) }

// Errorf returns an [*Error].
func Errorf(line, column int, format string, args ...any) error {
	return &Error{line, column, fmt.Sprintf(format, args...)}
}

// A Format describes the rows of one kind of board.
type Format struct {
	letters  string
	empty    byte // what an empty spreadsheet cell stands for; 0 makes it an error
	width    int  // 0 if boards differ; they may then have a size header
	reserved byte // a cell under other rules, so a row of them is no title
	noun     string
	choices  string
	expected string
	oneOnly  string // how to give more than one board of unknown height
	classes  [256]class
}

const puyoWidth = 6

// The formats.
var (
	Candy = Format{
		letters: "CPZY", noun: "board", choices: "C, P, Z or Y",
		expected: "a line with N, then N rows of C, P, Z and Y",
		oneOnly:  "an input without size headers is one board, or one a line with / between rows",
	}.withClasses()
	Judge = Format{
		letters: "RGBPY.", empty: '.', width: puyoWidth, reserved: '#', noun: "field",
		choices:  "R, G, B, P, Y, or . for an empty cell",
		expected: "12 rows of 6 cells from R, G, B, P, Y and .",
	}.withClasses()
	Tsu = Format{
		letters: "RGBPY.#", empty: '.', width: puyoWidth, noun: "field",
		choices:  "R, G, B, P, Y, # for garbage, or . for an empty cell",
		expected: "1 to 13 rows of 6 cells from R, G, B, P, Y, # and .",
		oneOnly:  "a Tsu input is one field, or one a line with / between rows",
	}.withClasses()
)

// CheckTsuSize is the [Options.CheckSize] of the Tsu format.
func CheckTsuSize(rows, _ int) error {
	const tsuHeight = 13
	if rows > tsuHeight {
		return fmt.Errorf("row %d of a field that can have %d; %s", rows, tsuHeight, Tsu.oneOnly)
	}
	return nil
}

// A class says what a byte of a folded line is. Each is one bit, so that a set
// of them sums up a line.
type class uint16

const (
	cell      class = 1 << iota
	lowerCell       // a cell in lower case
	slash
	space
	tab
	comma
	semicolon
	quote // or an opening bracket
	closer
	unknown

	anyCell   = cell | lowerCell
	separator = slash | space | tab | comma | semicolon | quote | closer
)

func (f Format) withClasses() Format {
	for b := range f.classes {
		f.classes[b] = unknown
	}
	set := func(c class, bytes string) {
		for _, b := range []byte(bytes) {
			f.classes[b] = c
		}
	}
	for _, b := range []byte(f.letters) {
		if isUpper(b) {
			f.classes[b+'a'-'A'] = lowerCell
		}
	}
	set(cell, f.letters)
	set(slash, "/")
	set(space, " ")
	set(tab, "\t")
	set(comma, ",")
	set(semicolon, ";")
	set(quote, "\"'`[{")
	set(closer, "]}")
	return f
}

// classesOf returns the set of the classes in a text.
func (f *Format) classesOf(text []byte) (set class) {
	for ; len(text) >= 4; text = text[4:] {
		set |= f.classes[text[0]] | f.classes[text[1]] | f.classes[text[2]] | f.classes[text[3]]
	}
	for _, b := range text {
		set |= f.classes[b]
	}
	return set
}

// index returns the offset of the first byte whose class is in a set, or len(text).
func (f *Format) index(text []byte, set class) int {
	for i, b := range text {
		if f.classes[b]&set != 0 {
			return i
		}
	}
	return len(text)
}

func (f *Format) unknownCell(r rune) string {
	switch {
	case r == utf8.RuneError:
		return "bytes that are not text in UTF-8, UTF-16 or CP949; use " + f.choices
	case f.reserved != 0 && r == rune(f.reserved):
		return fmt.Sprintf("unknown cell %q; use %s (garbage needs --rules tsu)", r, f.choices)
	case r > unicode.MaxASCII && unicode.IsPrint(r):
		// It may look just like one of the letters.
		return fmt.Sprintf("unknown cell %q (%U); use %s", r, r, f.choices)
	}
	return fmt.Sprintf("unknown cell %q; use %s", r, f.choices)
}

// Count words a number of things: "1 row", "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func isUpper(b byte) bool { return 'A' <= b && b <= 'Z' }
func isLower(b byte) bool { return 'a' <= b && b <= 'z' }
func isDigit(b byte) bool { return '0' <= b && b <= '9' }
