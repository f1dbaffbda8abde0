// Package gridtext turns text, as people save and paste it, into rows of cells.
// It knows each game's letters, and none of its rules.
//
// A scanner cuts bytes into lines. A [Reader] classifies each line as a [Token]
// (a row, a size header, a fence, or other text) and gathers the rows that stand
// together as a [Block]. Which blocks are boards, and which text may be skipped,
// is for package input to say. Whatever has two readings is an error, never a
// guess, and every error about the text is a [*message.Message] with a position.
package gridtext

import (
	"strings"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
)

// A Format describes the rows of one kind of board.
type Format struct {
	Width int // 0 if boards differ; they may then have a size header

	name, noun string // the ends of message ids
	letters    string
	standIns   string // other ways to write a cell, each followed by its letter
	empty      byte   // what an empty spreadsheet cell stands for; 0 makes it an error

	classes [256]class
	letter  [256]byte // of a byte whose class is in anyCell
}

const puyoStandIns = "🔴R🟥R❤R赤R🟢G🟩G💚G緑G🔵B🟦B💙B青B🟡Y🟨Y💛Y黄Y🟣P🟪P💜P紫P⬜.⬛.◻.◼.▫.▪.□.・.･.·."

// The formats. In Tsu, W and K are circles that only a whole field gives a meaning: see [FieldRows].
var (
	Candy = Format{name: "candy", noun: "board", letters: "CPZY", standIns: "🔴C🟥C🔵P🟦P🟢Z🟩Z🟡Y🟨Y"}.withTables()
	Judge = Format{name: "judge", noun: "field", letters: "RGBPY.", standIns: puyoStandIns + "⚪.⚫.", empty: '.', Width: kernel.Columns}.withTables()
	Tsu   = Format{name: "tsu", noun: "field", letters: "RGBPY.#", standIns: puyoStandIns + "⚪W⚫K邪#固HO#o#HHhH", empty: '.', Width: kernel.Columns}.withTables()
)

// Noun is what a board of the format is called, as the argument of a message.
func (f *Format) Noun() *message.Message { return message.New("read.noun-" + f.noun) }

// Expected describes a good input, likewise.
func (f *Format) Expected() *message.Message { return message.New("read.expected-" + f.name) }

func (f *Format) choices() *message.Message { return message.New("read.cells-" + f.name) }

// IsLetter reports whether a character is one of the format's own letters, in either case.
func (f *Format) IsLetter(r rune) bool {
	return r < utf8.RuneSelf && f.classes[r]&(cell|lowerCell) != 0
}

// IsStandIn reports whether a character is a cell in a row, but may as well be part of a title.
func (f *Format) IsStandIn(r rune) bool {
	b, _ := f.fold(r)
	return f.classes[b] == standIn
}

// IsSeparator reports whether a character may stand between or around cells.
func IsSeparator(r rune) bool { return r < utf8.RuneSelf && Candy.classes[r]&separator != 0 }

// A class says what a byte of a folded line is. Each is one bit, so that a set
// of them sums up a line.
type class uint16

const (
	cell      class = 1 << iota
	lowerCell       // a cell in lower case
	standIn
	slash
	space
	tab
	comma
	semicolon
	bar
	quote // or an opening bracket
	closer
	unknown

	anyCell   = cell | lowerCell | standIn
	separator = slash | space | tab | comma | semicolon | bar | quote | closer
)

func (f Format) withTables() Format {
	for b := range f.classes {
		f.classes[b] = unknown
	}
	for i, bytes := range [...]string{"/", " ", "\t", ",", ";", "|", "\"'`[{", "]}"} {
		for _, b := range []byte(bytes) {
			f.classes[b] = slash << i
		}
	}
	for _, b := range []byte(f.letters) {
		lower := b | ' '
		f.classes[lower], f.classes[b] = lowerCell, cell
		f.letter[lower], f.letter[b] = b, b
	}
	for rest := f.standIns; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		b, _ := f.fold(r)
		f.classes[b], f.letter[b], rest = standIn, rest[size], rest[size+1:]
	}
	return f
}

// fold is the function fold, with the format's stand-ins.
func (f *Format) fold(r rune) (b byte, count int) {
	if r >= utf8.RuneSelf {
		if i := strings.IndexRune(f.standIns, r); i >= 0 {
			return other | f.standIns[i+utf8.RuneLen(r)], 1
		}
	}
	return fold(r)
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

func (f *Format) count(text []byte, set class) (n int) {
	for _, b := range text {
		if f.classes[b]&set != 0 {
			n++
		}
	}
	return n
}
