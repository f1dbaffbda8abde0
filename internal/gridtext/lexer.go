package gridtext

import (
	"bytes"
	"io"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// Classify returns the first token of a line by itself, and the number of rows
// that the line seems to have. One that starts as a row and goes wrong is Text.
func (f *Format) Classify(line string) (first Token, rows int) {
	r := Reader{format: f}
	if r.lexLine([]byte(line)) != nil {
		r.token.Kind = Text
	}
	return r.token, 1 + strings.Count(strings.TrimRight(line, "/ "), "/")
}

func (r *Reader) lex() error {
	t := &r.token
	if t.Line = r.line; r.piece > 0 {
		return r.lexPiece(r.piece)
	}
	if r.broken = r.stretch > maxStretch; r.broken {
		return message.New("read.limit-stretch", "noun", r.format.Noun(), "mib", maxStretch>>20, "expected", r.format.Expected()).At("", r.line, 1)
	}
	line, err := r.next()
	t.Line, r.stretch = r.line, r.stretch+len(line)+1
	switch {
	case err == io.EOF:
		t.Kind = End
		return nil
	case err != nil:
		r.broken = true
		return err
	case r.raw:
		return r.lexStrict(line)
	}
	return r.lexLine(line)
}

func (r *Reader) lexLine(line []byte) error {
	t, f := &r.token, r.format
	r.decoded, r.text = line, line
	if r.classes = f.classesOf(line); r.classes&(unknown|standIn) != 0 {
		if r.broken = bytes.IndexByte(line, 0) >= 0; r.broken {
			return binaryError(r.line, line)
		}
		r.decoded = toUTF8(line)
		r.folded = f.appendFolded(r.folded[:0], r.decoded)
		r.text = f.withoutAssignment(r.folded)
		r.classes = f.classesOf(r.text)
	}
	switch classes := r.classes; {
	case classes&^space == 0:
		t.Gap++
	case classes&quote != 0 && r.isFence("```"), classes&unknown != 0 && r.isFence("~~~"):
		t.Kind = Fence
	case classes&bar != 0 && bytes.Contains(r.text, []byte("-")) && len(bytes.Trim(r.text, "|-: \t")) == 0:
		t.underRule = true
	case classes&unknown != 0:
		return r.lexHeaderOrText()
	case classes&(anyCell|slash) == slash:
		t.Kind, t.offset = Text, f.index(r.text, slash)
	case classes&standIn != 0 && f.count(r.text, anyCell) < max(f.Width, 2): // "Oh boy", "赤"
		t.Kind, t.offset = Text, f.index(r.text, anyCell)
	case classes&slash != 0:
		return r.lexPiece(0)
	case classes&anyCell != 0:
		return r.lexRow(0, len(r.text))
	default:
		if r.lexEmpty(classes); t.Kind == Blank {
			t.Gap++
		}
	}
	return nil
}

// withoutAssignment blanks the start of a folded line such as `board = ["CCP",`.
func (f *Format) withoutAssignment(text []byte) []byte {
	end := bytes.IndexAny(text, "=:") + 1
	name, row := text[:end], bytes.TrimLeft(text[end:], " \t")
	classes := f.classesOf(row)
	if end == 0 || classes&unknown != 0 || classes&anyCell == 0 || f.classes[row[0]] != quote {
		return text
	}
	// `name = "py"` and `Input: "CCP"` are less likely code, and a name could hide another board.
	isList := row[0] == '[' || row[0] == '{'
	if !isList && (name[end-1] == ':' || classes&lowerCell != 0) || f.count(name, cell|slash) > 2 {
		return text
	}
	return append(bytes.Repeat([]byte(" "), end), text[end:]...)
}

// isFence tells the name of a language after a fence from a first row there.
func (r *Reader) isFence(fence string) bool {
	const padding = " \t,;\""
	rest, found := bytes.CutPrefix(bytes.Trim(r.text, padding), []byte(fence))
	if !found {
		return false
	}
	name := bytes.TrimLeft(rest, padding+fence)
	switch string(name) {
	case "", "c", "C", "C++", "c++", "cc", "cpp", "py", "r", "rb", "CSV", "TSV", "TXT", "TEXT":
		return true
	}
	classes := r.format.classesOf(name)
	isWord := classes&unknown != 0 || classes&standIn != 0 && len(name) < r.format.Width
	return len(name) > 1 && 'a' <= name[1] && name[1] <= 'z' && isWord && classes&separator == 0
}

// lexPiece reads up to the next slash.
func (r *Reader) lexPiece(from int) error {
	to := r.cutPiece(from)
	if piece := r.text[from:to]; r.format.index(piece, anyCell) == len(piece) {
		return r.errorAt(from, message.New("read.empty-piece"))
	}
	return r.lexRow(from, to)
}

// cutPiece returns where the piece that starts at from ends.
func (r *Reader) cutPiece(from int) int {
	to := indexFrom(r.text, from, '/')
	r.token.Inline = from > 0 || to < len(r.text)
	r.piece = 0
	if to < len(r.text) {
		if rest := r.text[to+1:]; r.format.index(rest, anyCell|slash) < len(rest) {
			r.piece = to + 1
		} else {
			r.token.wrapped = true
		}
	}
	return to
}

func (r *Reader) lexHeaderOrText() error {
	t, f := &r.token, r.format
	t.Kind, t.offset = Text, f.index(r.text, unknown)
	end := indexFrom(r.text, 0, '/')
	if f.Width != 0 || r.classes&bar != 0 || f.classesOf(r.text[end:])&unknown != 0 {
		return nil
	}
	var numbers []string
	for word := range strings.FieldsFuncSeq(string(r.text[:end]), IsSeparator) {
		whole, fraction, hasPoint := strings.Cut(strings.TrimLeft(word, "+-"), ".")
		if !AllDigits(whole) || hasPoint && !AllDigits(fraction) {
			return nil
		}
		numbers = append(numbers[:min(len(numbers), 2)], word)
	}
	r.cutPiece(0)
	rows, rowsErr := strconv.Atoi(numbers[0])
	columns, columnsErr := strconv.Atoi(numbers[len(numbers)-1])
	if len(numbers) > 2 || rowsErr != nil || columnsErr != nil {
		return r.errorAt(t.offset, message.New("read.no-size", "text", strings.TrimSpace(string(r.text[:end]))))
	}
	t.Kind, t.Rows, t.Columns = Header, rows, columns
	return nil
}

// AllDigits reports whether a text is one or more decimal digits.
func AllDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
