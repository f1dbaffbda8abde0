package reference

import "strings"

// A PuyoField holds a letter for each cell, by row from the floor and then by column.
type PuyoField [13][6]byte

const puyoVisibleRows = 12

// ParsePuyo reads well-formed rows, top first and joined by '/'.
func ParsePuyo(text string) PuyoField {
	var f PuyoField
	rows := strings.Split(text, "/")
	for y := range f {
		row := "......"
		if y < len(rows) {
			row = rows[len(rows)-1-y]
		}
		copy(f[y][:], row)
	}
	return f
}

// String returns all 13 rows, top first and joined by '/'.
func (f PuyoField) String() string {
	rows := make([]string, len(f))
	for y := range f {
		rows[len(f)-1-y] = string(f[y][:])
	}
	return strings.Join(rows, "/")
}

// A PuyoCell is a place in a PuyoField.
type PuyoCell struct{ X, Y int }

var puyoSides = [4]PuyoCell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

func (c PuyoCell) visible() bool { return 0 <= c.X && c.X < 6 && 0 <= c.Y && c.Y < puyoVisibleRows }

// pop removes every group of four or more, and hits the garbage beside it. It shows
// each group to visit first, in reading order, and reports whether there was one.
func (f *PuyoField) pop(visit func(color byte, group []PuyoCell)) bool {
	var seen [puyoVisibleRows][6]bool
	var queue [puyoVisibleRows * 6]PuyoCell
	popped := false
	for y := puyoVisibleRows - 1; y >= 0; y-- {
		for x := range 6 {
			color := f[y][x]
			if color == '.' || color == '#' || color == 'H' || seen[y][x] {
				continue
			}
			seen[y][x] = true
			group := append(queue[:0], PuyoCell{x, y})
			for i := 0; i < len(group); i++ {
				for _, side := range puyoSides {
					c := PuyoCell{group[i].X + side.X, group[i].Y + side.Y}
					if c.visible() && !seen[c.Y][c.X] && f[c.Y][c.X] == color {
						seen[c.Y][c.X] = true
						group = append(group, c)
					}
				}
			}
			if len(group) >= 4 {
				popped = true
				if visit != nil {
					visit(color, append([]PuyoCell(nil), group...))
				}
				f.remove(group)
			}
		}
	}
	return popped
}

func (f *PuyoField) remove(group []PuyoCell) {
	for _, cell := range group {
		f[cell.Y][cell.X] = '.'
		for _, side := range puyoSides {
			c := PuyoCell{cell.X + side.X, cell.Y + side.Y}
			switch {
			case !c.visible():
			case f[c.Y][c.X] == '#':
				f[c.Y][c.X] = '.'
			case f[c.Y][c.X] == 'H': // a second hit in the same step then removes it
				f[c.Y][c.X] = '#'
			}
		}
	}
}

// Settle lets everything fall.
func (f *PuyoField) Settle() {
	for x := range 6 {
		height := 0
		for y := range f {
			if letter := f[y][x]; letter != '.' {
				f[y][x] = '.'
				f[height][x] = letter
				height++
			}
		}
	}
}

// Chains counts the steps by flood fill, without allocating.
func (f PuyoField) Chains() int {
	chains := 0
	for f.pop(nil) {
		f.Settle()
		chains++
	}
	return chains
}

// A PuyoStep is one round of popping.
type PuyoStep struct {
	Colors       []byte       // one for each group
	Groups       [][]PuyoCell // in the reading order of their first cells
	Score        int
	Popped, Fell PuyoField // the field before and after the fall
}

// Steps plays the chain and scores it from the game's tables.
func (f PuyoField) Steps() []PuyoStep {
	chainPower := []int{0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512}
	colorBonus := []int{1: 0, 2: 3, 3: 6, 4: 12, 5: 24}
	groupBonus := []int{4: 0, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6, 10: 7, 11: 10}
	var steps []PuyoStep
	for {
		var step PuyoStep
		before := f
		colors := map[byte]bool{}
		puyos, bonus := 0, 0
		if !f.pop(func(color byte, group []PuyoCell) {
			step.Colors, step.Groups = append(step.Colors, color), append(step.Groups, group)
			colors[color] = true
			puyos += len(group)
			bonus += groupBonus[min(len(group), 11)]
		}) {
			return steps
		}
		bonus += chainPower[len(steps)] + colorBonus[len(colors)]
		base := 10 * puyos
		for y, row := range before {
			for x, letter := range row {
				if letter == 'H' {
					base += map[byte]int{'#': 10, '.': 80}[f[y][x]]
				}
			}
		}
		step.Score = base * min(max(bonus, 1), 999)
		step.Popped = f
		f.Settle()
		step.Fell = f
		steps = append(steps, step)
	}
}
