package link

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// Every format lists a field's cells in reading order, from the left of the
// hidden row to the right of the floor, and may leave out the first empty ones.
const cellCount = puyo.Columns * puyo.Rows

// cellsByCode is the order in which every alphabet below lists its cells. Up to
// garbage, it is also the numbering of the packed fields of ishikawa and puyop.
var cellsByCode = [...]puyo.Cell{puyo.Empty, puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple, puyo.Garbage, puyo.HardGarbage}

// colorsByCode is the numbering of a pair's colors.
var colorsByCode = [...]puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}

var directionsByCode = [...]puyo.Direction{puyo.Up, puyo.Right, puyo.Down, puyo.Left}

func colorCode(color puyo.Cell) int { return slices.Index(colorsByCode[:], color) }

func directionCode(d puyo.Direction) int { return slices.Index(directionsByCode[:], d) }

var errLargeField = unsupported(message.New("link.a-large-field"))

// A cellAlphabet writes one character a cell.
type cellAlphabet struct {
	symbols string   // those of cellsByCode, then those that we refuse
	refused []string // the ids of the latter's names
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
			return puyo.Field{}, unsupported(message.New(a.refused[code-len(cellsByCode)]))
		case fromEnd < cellCount:
			field.Set(puyo.Columns-1-fromEnd%puyo.Columns, fromEnd/puyo.Columns, cellsByCode[code])
		}
	}
	if len(text) > cellCount {
		return puyo.Field{}, errLargeField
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

// values reads a text whose characters must all be digits. The part is the
// end of the id of its name, for an error.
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
// must have the octal digits.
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

// pack is for a field without hard garbage.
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
		return message.New("link.bad-byte", "part", message.New("link.part-"+part))
	}
	return message.New("link.bad-character", "character", r, "part", message.New("link.part-"+part))
}
