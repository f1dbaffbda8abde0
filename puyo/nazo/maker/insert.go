package maker

import (
	"slices"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
)

const groupSize = 4

// A patch is some connected cells: in each of a range of columns, one run of rows.
type patch struct {
	first, last    int
	bottom, height [kernel.Columns]int
}

// patchAround grows a random patch from one cell.
func (s *search) patchAround(x, y, size int) patch {
	p := patch{first: x, last: x}
	p.bottom[x], p.height[x] = y, 1
	for size > 1 {
		at := p.first + s.below(p.last-p.first+1)
		switch way := s.below(4); {
		case way == 0 && p.bottom[at] > 0:
			p.bottom[at]--
			p.height[at]++
		case way <= 1:
			p.height[at]++
		case way == 2 && p.first > 0:
			p.bottom[p.first-1], p.height[p.first-1] = p.bottom[p.first]+s.below(p.height[p.first]), 1
			p.first--
		case way == 3 && p.last < kernel.Columns-1:
			p.bottom[p.last+1], p.height[p.last+1] = p.bottom[p.last]+s.below(p.height[p.last]), 1
			p.last++
		default:
			continue
		}
		size--
	}
	return p
}

// groupShapes has every patch of four cells, each with its first column and lowest row at 0.
var groupShapes = sync.OnceValue(listGroupShapes)

func listGroupShapes() (shapes []patch) {
	var widen func(p patch, cells int)
	widen = func(p patch, cells int) {
		if cells == 0 {
			lowest := slices.Min(p.bottom[:p.last+1])
			for x := range p.last + 1 {
				p.bottom[x] -= lowest
			}
			shapes = append(shapes, p)
			return
		}
		x, next := p.last, p
		next.last++
		for height := 1; height <= cells; height++ {
			for bottom := p.bottom[x] - height + 1; bottom < p.bottom[x]+p.height[x]; bottom++ {
				next.bottom[x+1], next.height[x+1] = bottom, height
				widen(next, cells-height)
			}
		}
	}
	for height := 1; height <= groupSize; height++ {
		widen(patch{height: [kernel.Columns]int{height}}, groupSize-height)
	}
	return shapes
}

// groupAround picks a patch of four cells that has a given one, or comes as near to it as the walls allow.
func (s *search) groupAround(x, y int) (p patch) {
	shapes := groupShapes()
	shape := &shapes[s.below(len(shapes))]
	part := s.below(shape.last + 1)
	y = max(y-shape.bottom[part]-s.below(shape.height[part]), 0)
	p.first = min(max(x-part, 0), kernel.Columns-1-shape.last)
	p.last = p.first + shape.last
	for i := range shape.last + 1 {
		p.bottom[p.first+i], p.height[p.first+i] = y+shape.bottom[i], shape.height[i]
	}
	return p
}

// open makes room for a patch in a field, and returns its cells. A part that would
// float comes down, so they may not be connected. It fails if a column grows too high.
func (p *patch) open(f *kernel.Field, ceiling int) (cells kernel.Plane, ok bool) {
	filled := f.Filled()
	for x := p.first; x <= p.last; x++ {
		height := filled.Height(x)
		if height+p.height[x] > ceiling {
			return cells, false
		}
		cells = cells.Or(f.Raise(x, min(p.bottom[x], height), p.height[x]))
	}
	return cells, true
}

// insert pushes a patch of one code into a field.
func (p *patch) insert(f *kernel.Field, code kernel.Code, ceiling int) bool {
	cells, ok := p.open(f, ceiling)
	f.Fill(cells, code)
	return ok
}

func neighbors(cells kernel.Plane) kernel.Plane {
	return cells.Up().Or(cells.Down()).Or(cells.West()).Or(cells.East())
}

// someCell picks a column that has one of the cells, and a row within their
// span there. Without cells it picks a spot on the floor.
func (s *search) someCell(cells kernel.Plane) (x, y int) {
	var columns [kernel.Columns]int
	n := 0
	for x := range kernel.Columns {
		columns[n] = x
		n += min(int(cells.Lane(x)), 1)
	}
	if n == 0 {
		return s.below(kernel.Columns), 0
	}
	x = columns[s.below(n)]
	top := cells.Height(x)
	return x, top - 1 - s.below(min(top, 3))
}

func (s *search) someColor(colors cellSet) kernel.Code {
	for range s.below(colors.count()) {
		colors &= colors - 1
	}
	return colors.first()
}

// precede pushes a group of one of the colors into a field so that it pops first, and leaves the field as it was.
func (s *search) precede(f *kernel.Field, colors cellSet, withGarbage bool) (kernel.Field, bool) {
	s.positions += tryCost
	near := f.Popping()
	if near.IsEmpty() {
		near = f.Filled()
	}
	x, y := s.someCell(near)
	before, group := *f, s.groupAround(x, y)
	cells, ok := group.open(&before, s.style.ceiling)
	if !ok {
		return before, false
	}
	for around, rest := neighbors(cells), colors; rest != 0; rest &= rest - 1 {
		if !before.Cells(rest.first()).And(around).IsEmpty() {
			colors &^= 1 << rest.first()
		}
	}
	if colors == 0 {
		return before, false
	}
	before.Fill(cells, s.someColor(colors))
	if withGarbage {
		x = min(max(group.first-1+s.below(group.last-group.first+3), 0), kernel.Columns-1)
		spacer := s.patchAround(x, max(y+s.below(4)-1, 0), 1)
		if !spacer.insert(&before, kernel.Garbage, s.style.ceiling) {
			return before, false
		}
	}
	after, gone := before, kernel.Field{}
	_, popped := after.Step(&gone)
	return before, popped && after == *f
}

// scatter pushes puyos of one code in anywhere. Each column's part is moved up
// by chance, in the hope that the chain will bring the parts together.
func (s *search) scatter(f *kernel.Field, code kernel.Code, size, ceiling int) bool {
	x := s.below(kernel.Columns)
	p := s.patchAround(x, s.below(f.Filled().Height(x)+1), size)
	for x := p.first; x <= p.last && p.first < p.last; x++ {
		p.bottom[x] += s.below(2) * s.below(5)
	}
	return p.insert(f, code, ceiling)
}

// underlay raises some neighboring columns on garbage, as authors do to shape the ground.
func (s *search) underlay(f *kernel.Field, most, ceiling int) bool {
	width := min(1+s.below(kernel.Columns+2), kernel.Columns, most)
	p := patch{first: s.below(kernel.Columns - width + 1)}
	p.last = p.first + width - 1
	depth := 1 + s.below(2)*s.below(min(most/width, 4))
	for x := p.first; x <= p.last; x++ {
		p.height[x] = depth
	}
	return p.insert(f, kernel.Garbage, ceiling)
}

// remove takes one puyo out of a field.
func (s *search) remove(f *kernel.Field, code kernel.Code) bool {
	cells := f.Cells(code)
	x, y := s.someCell(cells)
	if cells.And(kernel.CellAt(x, y)).IsEmpty() {
		return false
	}
	f.Clear(kernel.CellAt(x, y))
	f.Settle()
	return true
}
