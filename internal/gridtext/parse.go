package gridtext

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"math"
	"strings"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
)

// Parse reads a text that is exactly one board, with nothing to skip.
// The size of a header, if the format has them, must pass checkSize.
func Parse(text string, format *Format, checkSize func(rows, columns int) error, sink Sink) error {
	r := NewReader(strings.NewReader(text), format, false)
	r.maxLine = math.MaxInt32 // the text is in memory already
	var b Block
	for {
		t, err := r.Peek()
		switch {
		case err != nil:
		case t.Kind == Fence:
			r.Take()
		case t.Kind == Text:
			return r.Fault()
		case t.Kind == End && b.Rows == 0:
			return message.New("read.empty", "expected", format.Expected()).At("", 1, 1)
		case t.Kind == End && b.SplitLine == 0:
			return nil
		case b.Rows > 0:
			return message.New("read.only-one", "noun", format.Noun()).At("", cmp.Or(b.SplitLine, t.Line), 1)
		case t.Kind == Row:
			b, err = r.Block(0, 0, sink)
		default:
			if err := checkSize(t.Rows, t.Columns); err != nil {
				return r.errorAt(t.offset, message.Of(err))
			}
			r.Take()
			b, err = r.Headed(*t, sink)
			b.SplitLine = 0 // the height settles the matter
		}
		if err != nil {
			return err
		}
	}
}

// UnmarshalJSON gives a JSON string to a board, and passes over null and {}.
func UnmarshalJSON(data []byte, board encoding.TextUnmarshaler) error {
	if value := string(bytes.Join(bytes.Fields(data[:min(len(data), 256)]), nil)); value == "null" || value == "{}" {
		return nil
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return board.UnmarshalText([]byte(text))
}

// FieldRows is the Sink of a puyo field. The zero value has no rows.
type FieldRows struct {
	cells [kernel.Rows * kernel.Columns]byte
	count int
}

// ErrTooTall is for a field's fourteenth row.
var ErrTooTall = message.New("read.too-tall")

// AppendRow puts a row under those so far.
func (f *FieldRows) AppendRow(letters []byte) error {
	if f.count == len(f.cells) {
		return ErrTooTall
	}
	f.count += copy(f.cells[f.count:], letters)
	return nil
}

// Field returns the rows so far. People draw both garbage and empty cells as ⚫
// and ⚪, so a circle is empty if nothing else is, and no puyo rests on it.
func (f *FieldRows) Field() kernel.Field {
	cells := f.cells[:f.count]
	for _, circle := range []byte("KW") {
		if bytes.IndexByte(cells, circle) < 0 {
			continue
		}
		isEmpty := bytes.IndexByte(cells, '.') < 0
		for i, above := range cells[:len(cells)-kernel.Columns] {
			isEmpty = isEmpty && (above == circle || cells[i+kernel.Columns] != circle)
		}
		letter := "#"
		if isEmpty {
			letter = "."
		}
		cells = bytes.ReplaceAll(cells, []byte{circle}, []byte(letter))
	}
	var rows kernel.Builder
	for ; len(cells) > 0; cells = cells[kernel.Columns:] {
		rows.AppendRow(cells)
	}
	return rows.Field()
}
