package gridtext

import (
	"bytes"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
)

// maxStretch is the most bytes that may pass without a board.
const maxStretch = 1 << 20

// A Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Blank  Kind = iota
	End         // of the input
	Row         // of cells
	Header      // the size of a board
	Fence       // a Markdown fence, or a line of quotes and brackets
	Text        // a line with a character that no row has
)

// A Token is a line, or one piece of a line that has slashes.
type Token struct {
	Kind          Kind
	Line          int
	Gap           int    // blank lines before it
	Inline        bool   // it shares its line with other tokens
	Cells         []byte // of a row: its letters in upper case
	Rows, Columns int    // of a header

	offset  int  // where it starts in the folded line; for text, where the bad character is
	wrapped bool // it is the last of a line that ends with a slash
	layout  layout

	underRule      bool  // a Markdown table's |---| is above it
	emptyDelimiter class // that of a line in its gap that had nothing but delimiters
	emptyLine      int
}

// A Reader reads tokens, one at a time. It never reads a line before it is asked
// for a token on it, since that line may not have been typed yet.
type Reader struct {
	scanner
	format *Format

	token  Token
	peeked bool
	broken bool // the last error was about the stream, not about one line

	decoded []byte // the current line in UTF-8
	text    []byte // and folded
	classes class  // of text
	piece   int    // where its next piece starts; 0 if there is none
	stretch int    // bytes since the last row of a board

	folded, cells []byte  // buffers
	offsets       []int32 // of each cell of an untidy row, and of its end
}

// NewReader returns a Reader that buffers source. A strict one takes lines only as the judge writes them.
func NewReader(source io.Reader, format *Format, strict bool) *Reader {
	return &Reader{scanner: scanner{source: source, raw: strict, maxLine: maxLine}, format: format}
}

// Peek returns the next token that is not blank. It stays next until Take.
func (r *Reader) Peek() (*Token, error) {
	if !r.peeked {
		for r.token = (Token{}); r.token.Kind == Blank; {
			if err := r.lex(); err != nil {
				return nil, err
			}
		}
		r.peeked = true
	}
	return &r.token, nil
}

// Take moves past the token that Peek gave.
func (r *Reader) Take() { r.peeked = false }

// TakeLine moves past the rest of the current line, even after an error in it.
// It reports false if the error was one that ends the input.
func (r *Reader) TakeLine() bool {
	r.peeked, r.piece = false, 0
	return !r.broken
}

// TakeBoard is TakeLine for a line that stands for a board, such as a link.
func (r *Reader) TakeBoard() bool {
	r.stretch = 0
	return r.TakeLine()
}

// Line returns the number of the current line.
func (r *Reader) Line() int { return r.line }

// Text returns the current line, as [Plain] text.
func (r *Reader) Text() string { return Plain(string(r.decoded)) }

// Place returns where the current token starts.
func (r *Reader) Place() message.Position {
	_, column := unfold(r.decoded, r.token.offset)
	return message.Position{Line: r.token.Line, Column: column}
}

// Unread returns the bytes at hand after the current line, for a fast path to read.
// There are none until all the line's tokens are taken.
func (r *Reader) Unread() []byte {
	if r.peeked || r.piece > 0 {
		return nil
	}
	return r.unread()
}

// Skip moves past what a fast path has read.
func (r *Reader) Skip(bytes, lines int) { r.skip(bytes, lines) }

// errorAt places an error at an offset of the folded line.
func (r *Reader) errorAt(offset int, m *message.Message) *message.Message {
	_, column := unfold(r.decoded, offset)
	return m.At("", r.line, column)
}

// Fault says why the current token is Text and not a row.
func (r *Reader) Fault() *message.Message {
	f, at := r.format, r.token.offset
	if r.classes&unknown == 0 && r.classes&anyCell != 0 && f.Width > 0 {
		return r.errorAt(at, message.New("read.row-width", "cells", f.count(r.text, anyCell), "expected", f.Width))
	}
	rows := r.text
	if f.Width == 0 {
		rows = bytes.TrimLeft(rows, "0123456789 \t\"'")
	}
	letter, _ := unfold(r.decoded, at)
	advice := f.choices()
	switch classes := f.classesOf(rows); {
	case letter == utf8.RuneError:
		return r.errorAt(at, message.New("read.bad-bytes", "choices", advice))
	case f == &Judge && (letter == '#' || Tsu.IsStandIn(letter) && Tsu.classesOf(r.text)&unknown == 0):
		advice = message.New("read.hint-garbage", "choices", advice)
	// Line ends are lost on the way by echo "3\nCCP\n..." and by echo $(cat FILE).
	case bytes.HasPrefix(rows[f.index(rows, unknown):], []byte(`\n`)):
		advice = message.New("read.hint-escape", "choices", advice)
	case classes&anyCell != 0 && classes&unknown == 0 && f.Width == 0:
		advice = message.New("read.hint-size", "choices", advice)
	case letter > unicode.MaxASCII && unicode.IsPrint(letter): // it may look just like one of the letters
		advice = message.New("read.hint-code", "choices", advice, "code", fmt.Sprintf("%U", letter))
	}
	return r.errorAt(at, message.New("read.unknown-cell", "cell", letter, "choices", advice))
}
