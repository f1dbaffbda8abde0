package mistake

import "slices"

const (
	puyoRows, puyoColumns = 12, 6

	empty = '.'
)

// puyoRules are the usual solution, with a field for each place where it can go
// wrong. The zero value is right.
type puyoRules struct {
	skipsStart func(cell) bool // cells from which no search starts
	steps      []cell          // in place of the four directions
	wraps      bool
	byDepth    bool                      // a group's size is how deep a depth-first search gets
	pops       func(group []cell) []cell // in place of all of four or more
	leaks      bool                      // small groups stay on the list of cells to erase
	fall       func(column []byte)       // in place of gravity; the column runs from the top
	eager      bool                      // things fall after each group
	keepsMarks bool                      // and the visited marks stay where they were
	stops      bool                      // a scan ends at its first group
	upward     bool                      // scans start at the floor; harmless by itself
	perGroup   bool
	extra      int
}

func (r puyoRules) answer(board string) int {
	g := newGrid(board)
	for len(g) < puyoRows {
		g = slices.Insert(g, 0, []byte("......"))
	}
	if r.steps == nil {
		r.steps = []cell{up, down, left, right}
	}
	if r.pops == nil {
		r.pops = ofSize(4, puyoRows*puyoColumns)
	}
	if r.fall == nil {
		r.fall = settle
	}
	count := r.extra
	for groups := r.round(g); groups > 0; groups = r.round(g) {
		if count++; r.perGroup {
			count += groups - 1
		}
		r.applyFall(g)
	}
	return count
}

// round scans the field once, and returns how many groups it erased.
func (r puyoRules) round(g grid) (groups int) {
	marks := g.marks()
	var leaked []cell
	for start := range g.cells {
		if r.upward {
			start.row = len(g) - 1 - start.row
		}
		if g.at(start) == empty || marks.at(start) != 0 || r.skipsStart != nil && r.skipsStart(start) {
			continue
		}
		group := g.flood(start, r.steps, r.wraps, marks)
		popped := r.pops(group)
		if len(popped) == 0 || r.byDepth && g.depth(start, r.steps, g.marks()) < 4 {
			if r.leaks {
				leaked = append(leaked, group...)
			}
			continue
		}
		for _, c := range slices.Concat(popped, leaked) {
			g.set(c, empty)
		}
		groups, leaked = groups+1, nil
		if r.stops {
			break
		}
		if r.eager {
			r.applyFall(g)
			if !r.keepsMarks {
				marks = g.marks()
			}
		}
	}
	return groups
}

func (r puyoRules) applyFall(g grid) {
	for x := range puyoColumns {
		column := g.column(x)
		r.fall(column)
		for row, letter := range column {
			g[row][x] = letter
		}
	}
}

func (g grid) depth(c cell, steps []cell, marks grid) int {
	marks.set(c, 1)
	deepest := 0
	for _, step := range steps {
		if next := c.plus(step); g.contains(next) && marks.at(next) == 0 && g.at(next) == g.at(c) {
			deepest = max(deepest, g.depth(next, steps, marks))
		}
	}
	return 1 + deepest
}

// exactly returns the rules as the only variant.
func (r puyoRules) exactly() []Variant { return []Variant{r.answer} }

// inEitherScan returns each of the rules twice: scanning from the top, and from the floor.
func inEitherScan(rules ...puyoRules) (variants []Variant) {
	for _, r := range rules {
		upward := r
		upward.upward = true
		variants = append(variants, r.answer, upward.answer)
	}
	return variants
}

// inAnyOrder returns the rules once for each order of the four directions.
func (r puyoRules) inAnyOrder() []Variant {
	var variants []Variant
	for _, step := range []cell{up, down, left, right} {
		if !slices.Contains(r.steps, step) {
			longer := r
			longer.steps = append(slices.Clone(r.steps), step)
			variants = append(variants, longer.inAnyOrder()...)
		}
	}
	if variants == nil {
		return r.exactly()
	}
	return variants
}

func ofSize(least, most int) func([]cell) []cell {
	return func(group []cell) []cell {
		if len(group) < least || len(group) > most {
			return nil
		}
		return group
	}
}

func firstFour(group []cell) []cell {
	if len(group) < 4 {
		return nil
	}
	return group[:4]
}

func settle(column []byte) {
	floor := len(column) - 1
	for row := floor; row >= 0; row-- {
		if column[row] != empty {
			column[row], column[floor] = column[floor], column[row]
			floor--
		}
	}
}

func fallOneCell(column []byte) {
	for row := len(column) - 2; row >= 0; row-- {
		dropIntoGap(column, row)
	}
}

func fallTopDown(column []byte) {
	for row := range len(column) - 1 {
		dropIntoGap(column, row)
	}
}

func dropIntoGap(column []byte, row int) {
	if column[row+1] == empty {
		column[row], column[row+1] = empty, column[row]
	}
}

func closeLowestGap(column []byte) {
	bottom := len(column) - 1
	for bottom >= 0 && column[bottom] != empty {
		bottom--
	}
	top := bottom
	for top >= 0 && column[top] == empty {
		top--
	}
	for ; top >= 0; top, bottom = top-1, bottom-1 {
		column[bottom], column[top] = column[top], empty
	}
}
