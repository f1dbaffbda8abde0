package link

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tilefall/tilefall/puyo"
)

// Every format lists a field's cells in reading order, from the left of the
// hidden row to the right of the floor, and may leave out the first empty ones.
const cellCount = puyo.Columns * puyo.Rows

// cellsByCode is the order in which every alphabet below lists its cells. It is
// also the numbering of ishikawa and puyop.
var cellsByCode = [...]puyo.Cell{puyo.Empty, puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple, puyo.Garbage}

// colorsByCode is the numbering of a pair's colors.
var colorsByCode = [...]puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}

var directionsByCode = [...]puyo.Direction{puyo.Up, puyo.Right, puyo.Down, puyo.Left}

func colorCode(color puyo.Cell) int { return slices.Index(colorsByCode[:], color) }

func directionCode(d puyo.Direction) int { return slices.Index(directionsByCode[:], d) }

// A cellAlphabet writes one character a cell.
type cellAlphabet struct {
	symbols string   // those of cellsByCode, then those that we refuse
	refused []string // the names of the latter
}

func (a cellAlphabet) decode(text string) (puyo.Field, error) {
	var field puyo.Field
	text = strings.TrimLeft(text, a.symbols[:1])
	for i, symbol := range text {
		code := strings.IndexRune(a.symbols, symbol)
		fromEnd := len(text) - 1 - i
		switch {
		case code < 0:
			return puyo.Field{}, unknownCharacter(symbol, "field")
		case code >= len(cellsByCode):
			return puyo.Field{}, unsupported("%s", a.refused[code-len(cellsByCode)])
		case fromEnd < cellCount:
			field.Set(puyo.Columns-1-fromEnd%puyo.Columns, fromEnd/puyo.Columns, cellsByCode[code])
		}
	}
	if len(text) > cellCount {
		return puyo.Field{}, unsupported("a field larger than %d columns by %d rows", puyo.Columns, puyo.Rows)
	}
	return field, nil
}

func (a cellAlphabet) encode(field puyo.Field) string {
	text := cellCodes(field)
	for i, code := range text {
		text[i] = a.symbols[code]
	}
	return strings.TrimLeft(string(text[:]), a.symbols[:1])
}

// cellCodes lists a field's cells in reading order. A search may write millions
// of links, so it visits no empty cell above a column.
func cellCodes(field puyo.Field) (codes [cellCount]byte) {
	for x := range puyo.Columns {
		for y := range field.Height(x) {
			codes[(puyo.Rows-1-y)*puyo.Columns+x] = byte(slices.Index(cellsByCode[:], field.At(x, y)))
		}
	}
	return codes
}

// Digits are the 64 characters of a format that packs six bits into each.
type digits string

const sharedDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// values reads a text whose characters must all be digits. The part is its
// name in an error.
func (d digits) values(text, part string) ([]int, error) {
	values := make([]int, 0, len(text))
	for _, digit := range text {
		value := strings.IndexRune(string(d), digit)
		if value < 0 {
			return nil, unknownCharacter(digit, part)
		}
		values = append(values, value)
	}
	return values, nil
}

// unpack reads a field of two cells a digit, three bits each. The alphabet
// must start with the octal digits.
func (d digits) unpack(text string, cells cellAlphabet) (puyo.Field, error) {
	values, err := d.values(text, "field")
	if err != nil {
		return puyo.Field{}, err
	}
	octal := make([]byte, 0, 2*len(values))
	for _, value := range values {
		octal = append(octal, '0'+byte(value/8), '0'+byte(value%8))
	}
	return cells.decode(string(octal))
}

func (d digits) pack(field puyo.Field) string {
	codes := cellCodes(field)
	var text [cellCount / 2]byte
	for i := range text {
		text[i] = d[8*codes[2*i]+codes[2*i+1]]
	}
	return strings.TrimLeft(string(text[:]), "0")
}

func unknownCharacter(r rune, part string) error {
	if r == utf8.RuneError {
		return fmt.Errorf("a byte that is not text in the %s", part)
	}
	return fmt.Errorf("unexpected character %q in the %s", r, part)
}
