package drill

import "github.com/tilefall/tilefall/puyo"

// A progress is how far a form is built. It leaves out the puyos that lie outside it.
type progress struct {
	heights [puyo.Columns]int8
	palette
}

// add drops a puyo on a column, and reports whether that agrees with the form.
func (f *Form) add(p *progress, x int, color puyo.Cell) bool {
	letter := f.at(x, int(p.heights[x]))
	if letter < 0 {
		return true
	}
	if !f.allows(&p.palette, letter, color) {
		return false
	}
	p.palette[letter] = color
	p.heights[x]++
	return true
}

// place is add for a pair.
func (f *Form) place(p progress, pair puyo.Pair, at puyo.Placement) (progress, bool) {
	if at.Direction == puyo.Down {
		pair.Pivot, pair.Second = pair.Second, pair.Pivot
	}
	ok := f.add(&p, at.X, pair.Pivot) && f.add(&p, at.SecondX(), pair.Second)
	return p, ok
}

// read returns the progress on a field, row by row, and the cells that hold what they must not.
func (f *Form) read(field puyo.Field) (p progress, wrong []puyo.Pos) {
	for y := range MaxRows {
		for x := range puyo.Columns {
			if y < field.Height(x) && int(p.heights[x]) == y && !f.add(&p, x, field.At(x, y)) {
				wrong = append(wrong, puyo.Pos{X: x, Y: y})
			}
		}
	}
	return p, wrong
}

func (p *progress) cells() (n int) {
	for _, height := range p.heights {
		n += int(height)
	}
	return n
}
