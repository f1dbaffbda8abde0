package grid

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"strings"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// Parse reads a text that is exactly one board, with nothing to skip. A size must pass checkSize.
func Parse(text string, r *rules.Rules, checkSize func(rows, columns int) error, sink Sink) error {
	s := NewScanner(strings.NewReader(text), r, false)
	s.maxLine = math.MaxInt32 // the text is in memory already
	for b := (Block{}); ; {
		l, err := s.Peek()
		switch {
		case err != nil:
		case l.Kind == Fence:
			s.Take()
		case l.Kind == Other:
			return l.Fault
		case l.Kind == End && b.Rows == 0:
			return message.New("read.empty", "expected", s.Expected()).At("", 1, 1)
		case l.Kind == End && b.SplitLine == 0:
			return nil
		case b.Rows > 0:
			return message.New("read.only-one", "noun", s.Noun()).At("", cmp.Or(b.SplitLine, l.Number), 1)
		case l.Kind == Rows:
			b, err = s.Block(0, 0, sink)
		default:
			if err := checkSize(l.Height, l.Width); err != nil {
				return l.At(0, message.Of(err))
			}
			s.Take()
			b, err = s.Sized(*l, sink)
			b.SplitLine = 0 // the height settles the matter
		}
		if err != nil {
			return err
		}
	}
}

// ParseField is Parse for a field of the real game.
func ParseField(text string) (kernel.Field, error) {
	var rows Field
	if err := Parse(text, rules.Tsu, nil, &rows); err != nil {
		return kernel.Field{}, err
	}
	return rows.Field(1)
}

// Lines returns the lines of a text in another notation, decoded as a board's are.
func Lines(text string) (lines []string, err error) {
	for s := NewScanner(strings.NewReader(text), rules.Tsu, false); ; {
		line, _, err := s.next()
		if err == io.EOF {
			return lines, nil
		} else if err != nil {
			return nil, err
		}
		lines = append(lines, string(line))
	}
}

// Field is the Sink of a puyo field. The zero value has no rows.
type Field struct {
	cells [kernel.Rows * kernel.Columns]byte
	count int
}

// ErrTooTall is for a field's fourteenth row.
var ErrTooTall = message.New("read.too-tall")

// AppendRow puts a row under those so far.
func (f *Field) AppendRow(letters []byte) error {
	if f.count == len(f.cells) {
		return ErrTooTall
	}
	f.count += copy(f.cells[f.count:], letters)
	return nil
}

// Field returns the field that starts on a line. People draw both garbage and empty cells as ⚪ or ⚫.
// A field has one sign for its empty cells, so a circle is garbage beside another such sign.
// Without one, the empty cells must be the only kind of circle that nothing rests on.
func (f *Field) Field(line int) (kernel.Field, error) {
	cells := f.cells[:f.count]
	if circles := string([]byte{whiteCircle, blackCircle}); bytes.ContainsAny(cells, circles) {
		var bare []byte
		for _, circle := range []byte(circles) {
			isBare := bytes.IndexByte(cells, circle) >= 0
			for i, above := range cells[:len(cells)-kernel.Columns] {
				isBare = isBare && (above == circle || cells[i+kernel.Columns] != circle)
			}
			if isBare {
				bare = append(bare, circle)
			}
		}
		if hasEmpty := bytes.IndexByte(cells, '.') >= 0; !hasEmpty && len(bare) != 1 {
			return kernel.Field{}, message.New("read.unclear-circle").At("", line, 1)
		} else if !hasEmpty {
			cells = bytes.ReplaceAll(cells, bare, []byte("."))
		}
		cells = []byte(strings.NewReplacer(circles[:1], "#", circles[1:], "#").Replace(string(cells)))
	}
	var rows kernel.Builder
	for ; len(cells) > 0; cells = cells[kernel.Columns:] {
		rows.AppendRow(cells)
	}
	return rows.Field(), nil
}
