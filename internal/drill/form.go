// Package drill coaches a player through a form: a shape of a chain's base, such as GTR, in any colors.
package drill

import (
	_ "embed"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

// Known is the text of the forms that most players learn.
//
//go:embed forms.txt
var Known string

// The limits of a form. Within them the best play can be searched for at once.
const (
	MaxRows    = 6
	MaxLetters = 8
	colors     = 4 // of a usual game
)

// A Form has a letter in each of its cells. Equal letters are one color, and different ones that touch are not.
type Form struct {
	Name    string
	Rows    []string             // as written, from the top
	columns [puyo.Columns][]int8 // the letters' numbers, from the floor
	touches [MaxLetters]uint8    // a bit for each other letter
	letters []byte
}

// ParseForms reads a text in which each form is a line "name: ..." and then its rows, with a dot for
// each empty cell. A single form needs no name, and may have its rows on one line, with / between them.
func ParseForms(text string) (forms []Form, err error) {
	var form Form
	first := 1
	finish := func() error {
		if form.Name == "" && form.Rows == nil {
			return nil
		}
		if err := form.build(); err != nil {
			return err.At("", first, 0)
		}
		forms, form = append(forms, form), Form{}
		return nil
	}
	lines, err := grid.Lines(text)
	if err != nil {
		return nil, err
	}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		folded := strings.ToUpper(strings.Join(strings.Fields(width.Fold.String(line)), ""))
		switch {
		case folded == "" || strings.HasPrefix(folded, "//"):
		case strings.HasPrefix(folded, "NAME:"):
			if err := finish(); err != nil {
				return nil, err
			}
			form.Name, first = strings.TrimSpace(strings.TrimLeft(line[strings.IndexAny(line, ":："):], ":：")), i+1
		default:
			for row := range strings.SplitSeq(strings.NewReplacer("・", ".", "。", ".").Replace(folded), "/") {
				if len(row) != puyo.Columns || strings.Trim(row, ".ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
					return nil, message.New("drill.row", "row", row).At("", i+1, 0)
				}
				form.Rows = append(form.Rows, row)
			}
		}
	}
	if err := finish(); err != nil {
		return nil, err
	}
	if len(forms) == 0 {
		return nil, message.New("drill.empty")
	}
	return forms, nil
}

// Mirrored returns the form for the other side of the field.
func (f Form) Mirrored() Form {
	slices.Reverse(f.columns[:])
	return f
}

// build works out the form from its rows, and refuses one that could not stand.
func (f *Form) build() *message.Message {
	for y, row := range slices.Backward(f.Rows) {
		y = len(f.Rows) - 1 - y
		for x, letter := range []byte(row) {
			switch {
			case letter == '.':
				continue
			case y >= MaxRows:
				return message.New("drill.too-large", "rows", MaxRows, "letters", MaxLetters)
			case len(f.columns[x]) < y:
				return message.New("drill.floats", "column", x+1)
			case !slices.Contains(f.letters, letter):
				f.letters = append(f.letters, letter)
			}
			f.columns[x] = append(f.columns[x], int8(slices.Index(f.letters, letter)))
		}
	}
	switch {
	case len(f.letters) == 0:
		return message.New("drill.empty")
	case len(f.letters) > MaxLetters:
		return message.New("drill.too-large", "rows", MaxRows, "letters", MaxLetters)
	}
	var alone [MaxLetters]puyo.Field
	for x, column := range f.columns {
		for y, letter := range column {
			alone[letter].Set(x, y, puyo.Red)
			for _, other := range [...]int8{f.at(x+1, y), f.at(x, y+1)} {
				if other >= 0 && other != letter {
					f.touches[letter] |= 1 << other
					f.touches[other] |= 1 << letter
				}
			}
		}
	}
	if popping := slices.IndexFunc(alone[:], func(f puyo.Field) bool { return f.Chains() > 0 }); popping >= 0 {
		return message.New("drill.pops", "letter", string(f.letters[popping]))
	}
	if !f.canColor(palette{}, []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow}) {
		return message.New("drill.colors", "colors", colors)
	}
	return nil
}

// at returns a cell's letter, or -1 outside the form.
func (f *Form) at(x, y int) int8 {
	if x >= puyo.Columns || y >= len(f.columns[x]) {
		return -1
	}
	return f.columns[x][y]
}

func (f *Form) size() (cells int) {
	for _, column := range f.columns {
		cells += len(column)
	}
	return cells
}

// A palette has the color that each letter has been given, or Empty.
type palette [MaxLetters]puyo.Cell

// allows reports whether a letter has a color, or may be given it.
func (f *Form) allows(p *palette, letter int8, color puyo.Cell) bool {
	if p[letter] != puyo.Empty {
		return p[letter] == color
	}
	for other, taken := range p {
		if taken == color && f.touches[letter]>>other&1 != 0 {
			return false
		}
	}
	return color.IsColor()
}

// canColor reports whether every letter that has no color yet can get one of these.
func (f *Form) canColor(p palette, colors []puyo.Cell) bool {
	letter := slices.Index(p[:len(f.letters)], puyo.Empty)
	return letter < 0 || slices.ContainsFunc(colors, func(color puyo.Cell) bool {
		next := p
		next[letter] = color
		return f.allows(&p, int8(letter), color) && f.canColor(next, colors)
	})
}
