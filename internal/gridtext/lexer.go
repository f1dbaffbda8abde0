package gridtext

import (
	"bytes"
	"io"
	"strconv"
	"strings"
)

// MaxStretch is the most bytes that may pass without a row.
const MaxStretch = 1 << 20

type kind uint8

const (
	blankToken kind = iota
	endToken
	rowToken
	headerToken
	fenceToken // a Markdown fence, or a line of quotes and brackets
	textToken  // a line with a character that no row has
)

// A token is a line, or one piece of a line that has slashes.
type token struct {
	kind   kind
	line   int
	offset int // where it starts in the folded line; for text, where the bad character is

	gap        int   // blank lines before it
	hollow     class // the delimiter, if one of those had nothing but delimiters
	hollowLine int

	inline  bool // it shares its line with other tokens
	wrapped bool // it is the last, and the line ends with a slash

	cells  []byte // of a row: its letters in upper case
	layout layout

	rows, columns int // of a header
}

// A lexer reads tokens, one at a time. It never reads a line before it is asked
// for a token on it, since that line may not have been typed yet.
type lexer struct {
	scanner
	format *Format

	token  token
	peeked bool

	decoded []byte // the current line in UTF-8
	text    []byte // and folded
	clean   bool   // it has only upper-case cells and slashes
	piece   int    // where its next piece starts; 0 if there is none
	stretch int    // bytes since the last row

	folded, cells []byte  // buffers
	offsets       []int32 // of each cell of an untidy row, and of its end
}

// peek returns the next token that is not blank. It stays next until take.
func (l *lexer) peek() (*token, error) {
	if l.peeked {
		return &l.token, nil
	}
	l.token = token{}
	for l.token.kind == blankToken {
		if err := l.lex(); err != nil {
			return nil, err
		}
	}
	l.peeked = true
	return &l.token, nil
}

func (l *lexer) take() { l.peeked = false }

func (l *lexer) lex() error {
	t := &l.token
	if l.piece > 0 {
		t.line = l.line
		return l.lexPiece(l.piece)
	}
	line, err := l.next()
	t.line = l.line
	switch {
	case err == io.EOF:
		t.kind = endToken
		return nil
	case err != nil:
		return err
	case l.raw:
		return l.lexStrict(line)
	}
	if err := l.lexLine(line); err != nil {
		return err
	}
	switch t.kind {
	case rowToken, headerToken:
		l.stretch = 0
		return nil
	case blankToken:
		t.gap++
	}
	return l.pass(line)
}

// pass counts a line that is no part of a board.
func (l *lexer) pass(line []byte) error {
	if l.stretch += len(line) + 1; l.stretch <= MaxStretch {
		return nil
	}
	if l.token.kind == textToken && len(line) > maxTitle {
		return l.cellError()
	}
	return Errorf(l.line, 1, "no %s in the last %d MiB of text; expected %s", l.format.noun, MaxStretch>>20, l.format.expected)
}

func (l *lexer) lexLine(line []byte) error {
	t, f := &l.token, l.format
	l.decoded, l.text = line, line
	classes := f.classesOf(line)
	if classes&unknown != 0 {
		if err := l.fold(line); err != nil {
			return err
		}
		classes = f.classesOf(l.text)
	}
	l.clean = classes&^slash == cell
	switch {
	case classes&quote != 0 && l.isFence("```"), classes&unknown != 0 && l.isFence("~~~"):
		t.kind = fenceToken
	case classes&unknown != 0:
		return l.lexHeaderOrText()
	case classes&(anyCell|slash) == slash:
		t.kind, t.offset = textToken, f.index(l.text, slash)
	case classes&slash != 0:
		return l.lexPiece(0)
	case classes&anyCell == 0:
		l.lexBare(classes)
	default:
		return l.lexRow(0, len(l.text))
	}
	return nil
}

func (l *lexer) fold(line []byte) error {
	if bytes.IndexByte(line, 0) >= 0 {
		return binaryError(l.line, line)
	}
	l.decoded = toUTF8(line)
	l.folded = appendFolded(l.folded[:0], l.decoded)
	l.text = l.folded
	return nil
}

// isFence tells the name of a language after a fence from a first row there.
func (l *lexer) isFence(fence string) bool {
	const padding = " \t,;\""
	rest, found := bytes.CutPrefix(bytes.Trim(l.text, padding), []byte(fence))
	if !found {
		return false
	}
	name := bytes.TrimLeft(rest, padding+fence)
	switch string(name) {
	case "", "c", "C", "C++", "c++", "cc", "cpp", "py", "r", "rb", "CSV", "TSV", "TXT", "TEXT":
		return true
	}
	classes := l.format.classesOf(name)
	return len(name) > 1 && isLower(name[1]) && classes&unknown != 0 && classes&separator == 0
}

// lexPiece reads up to the next slash.
func (l *lexer) lexPiece(from int) error {
	to := l.cutPiece(from)
	piece := l.text[from:to]
	if len(piece) == 0 || !l.clean && l.format.classesOf(piece)&anyCell == 0 {
		return l.errorAt(from, "an empty row; expected cells on both sides of a /")
	}
	return l.lexRow(from, to)
}

// cutPiece returns where the piece that starts at from ends.
func (l *lexer) cutPiece(from int) int {
	to := indexFrom(l.text, from, '/')
	l.token.inline = from > 0 || to < len(l.text)
	l.piece = 0
	if to < len(l.text) {
		if rest := l.text[to+1:]; l.format.index(rest, anyCell|slash) < len(rest) {
			l.piece = to + 1
		} else {
			l.token.wrapped = true
		}
	}
	return to
}

func (l *lexer) lexHeaderOrText() error {
	t, f := &l.token, l.format
	end := indexFrom(l.text, 0, '/')
	numbers := l.numbers(l.text[:end])
	if f.width != 0 || numbers == nil || f.classesOf(l.text[end:])&unknown != 0 {
		t.kind, t.offset = textToken, f.index(l.text, unknown)
		return nil
	}
	t.kind, t.offset = headerToken, f.index(l.text, unknown)
	l.cutPiece(0)
	return l.readSize(numbers)
}

// numbers returns the words of a text, or nil unless they all look like numbers.
func (l *lexer) numbers(text []byte) (numbers []string) {
	const enough = 3
	for word := range l.format.words(text) {
		digits := bytes.TrimLeft(word, "+-")
		whole, fraction, hasPoint := bytes.Cut(digits, []byte("."))
		if !allDigits(whole) || hasPoint && !allDigits(fraction) {
			return nil
		}
		if len(numbers) < enough {
			numbers = append(numbers, string(word))
		}
	}
	return numbers
}

func allDigits(text []byte) bool {
	for _, b := range text {
		if !isDigit(b) {
			return false
		}
	}
	return len(text) > 0
}

func (l *lexer) readSize(numbers []string) error {
	t := &l.token
	rows, rowsErr := strconv.Atoi(numbers[0])
	columns, columnsErr := strconv.Atoi(numbers[len(numbers)-1])
	if len(numbers) > 2 || rowsErr != nil || columnsErr != nil {
		return l.errorAt(t.offset, "%.40q is no size of a board; expected N, or ROWS COLUMNS", strings.Join(numbers, " "))
	}
	t.rows, t.columns = rows, columns
	return nil
}

// errorAt returns an error at an offset of the folded line.
func (l *lexer) errorAt(offset int, format string, args ...any) error {
	_, column := unfold(l.decoded, offset)
	return Errorf(l.line, column, format, args...)
}

// cellError says why a text token is not a row.
func (l *lexer) cellError() error {
	r, column := unfold(l.decoded, l.token.offset)
	return &Error{l.line, column, l.format.unknownCell(r) + l.flattenedHint()}
}

// flattenedHint is for a board whose line ends were lost on the way, as in
// echo "3\nCCP\n..." or echo $(cat FILE).
func (l *lexer) flattenedHint() string {
	f := l.format
	rows := l.text
	if f.width == 0 {
		rows = bytes.TrimLeft(rows, "0123456789 \t\"'")
	}
	switch classes := f.classesOf(rows); {
	case bytes.HasPrefix(rows[f.index(rows, unknown):], []byte(`\n`)):
		return ` (this \n is two characters, not a line end; ` + oneRow + ")"
	case classes&anyCell != 0 && classes&unknown == 0 && f.width == 0:
		return " (a size needs a line of its own, or a / after it, and rows have no numbers)"
	}
	return ""
}
