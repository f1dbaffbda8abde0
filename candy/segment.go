package candy

// A segment is a straight stretch of cells. A run is a segment of one color
// that cannot be made longer.
type segment struct {
	start    Pos // the upper or left end
	length   int
	vertical bool
}

// at returns the ith cell of the segment, or of its line beyond either end.
func (s segment) at(i int) Pos {
	if s.vertical {
		return Pos{s.start.Row + i, s.start.Column}
	}
	return Pos{s.start.Row, s.start.Column + i}
}

// index returns how far along the segment a cell lies, if it lies on it.
func (s segment) index(p Pos) (int, bool) {
	along, across := p.Column-s.start.Column, p.Row-s.start.Row
	if s.vertical {
		along, across = across, along
	}
	return along, across == 0 && uint(along) < uint(s.length)
}

// spared returns the length of the longest part of a segment of one color
// that a swap leaves alone. A swap has two colors, so it takes one cell at most.
func (s segment) spared(swap Swap) int {
	i, ok := s.index(swap.A)
	if !ok {
		i, ok = s.index(swap.B)
	}
	if !ok {
		return s.length
	}
	return max(i, s.length-1-i)
}

func (s segment) cells() []Pos {
	cells := make([]Pos, s.length)
	for i := range cells {
		cells[i] = s.at(i)
	}
	return cells
}

// runThrough returns the horizontal or vertical run that holds a cell.
func (b *Board) runThrough(p Pos, vertical bool) segment {
	line, color := segment{start: p, vertical: vertical}, b.at(p)
	first, end := 0, 1
	for b.at(line.at(first-1)) == color {
		first--
	}
	for b.at(line.at(end)) == color {
		end++
	}
	return segment{line.at(first), end - first, vertical}
}

// runThroughSwap returns the first run of a length that holds a cell of a swap.
func (b *Board) runThroughSwap(swap Swap, length int) (segment, bool) {
	for _, p := range [...]Pos{swap.A, swap.B} {
		for _, vertical := range [...]bool{false, true} {
			if run := b.runThrough(p, vertical); run.length == length {
				return run, true
			}
		}
	}
	return segment{}, false
}

func (b *Board) breaksRun(swap Swap, length int) bool {
	_, found := b.runThroughSwap(swap, length)
	return found
}
