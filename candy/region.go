package candy

// bestSwap returns the largest region that a swap can leave, and the first
// swap that does. Without any swap, it is the board's own size and noSwap.
func (f *forest) bestSwap() (int, Swap) {
	best, swap := int32(0), noSwap
	for a := f.width; a < int32(len(f.nodes))-f.width; a++ {
		color := f.nodes[a].color
		if color == NoColor {
			continue
		}
		for _, b := range [...]int32{a + 1, a + f.width} {
			if other := f.nodes[b].color; other == color || other == NoColor {
				continue
			}
			if size := f.after(a, b, best); size > best {
				best, swap = size, Swap{f.pos(a), f.pos(b)}
			}
		}
	}
	if swap == noSwap {
		best = f.nodes[f.largest[0]].size
	}
	return int(best), swap
}

// eachRegionSwap yields every swap with the largest region that it leaves.
func (b *Board) eachRegionSwap(yield func(Swap, int) bool) {
	f := b.regions(nil)
	for swap := range b.eachSwap {
		if !yield(swap, int(f.after(f.index(swap.A), f.index(swap.B), 0))) {
			return
		}
	}
}

// after returns the size of the largest region once two nodes are swapped, or
// best if that is more.
//
// That region either holds a swapped cell, or is what the swap spares of an
// old one. A swap cuts two regions, so the three largest are enough.
func (f *forest) after(a, b, best int32) int32 {
	for _, root := range f.largest {
		size := f.nodes[root].size
		if size <= best {
			break
		}
		switch root {
		case f.nodes[a].root:
			size = f.largestPiece(a)
		case f.nodes[b].root:
			size = f.largestPiece(b)
		}
		best = max(best, size)
	}
	return max(best, f.joined(a, b), f.joined(b, a))
}

// joined returns the size of the region at a hole once it has its donor's candy.
func (f *forest) joined(hole, donor int32) int32 {
	color, total := f.nodes[donor].color, int32(1)
	var counted [4]int32
	for direction, step := range f.steps {
		neighbor := hole + step
		if neighbor == donor || f.nodes[neighbor].color != color {
			continue
		}
		if top, size := f.piece(neighbor, donor); top != counted[0] && top != counted[1] && top != counted[2] {
			counted[direction] = top
			total += size
		}
	}
	return total
}

// winningCells returns the largest region of a board on which a swap, or
// noSwap, has been made.
func (f *forest) winningCells(made Swap) []Pos {
	root := f.largest[0]
	size := f.nodes[root].size
	if made != noSwap {
		if a := f.index(made.A); f.regionSize(a) == size {
			root = f.nodes[a].root
		} else if b := f.index(made.B); f.regionSize(b) == size {
			root = f.nodes[b].root
		}
	}
	cells := make([]Pos, 0, size)
	for i := root; len(cells) < int(size); i++ {
		if f.nodes[i].root == root {
			cells = append(cells, f.pos(i))
		}
	}
	return cells
}
