package candy

// The largest region after a swap either holds a swapped cell, or is what the
// swap spares of an old region: joined and spared give the two sizes.

// bestRegionSwap returns the largest region that a swap can leave on a board
// with this forest, and the first swap that does. Without any swap, that is the
// board's own size and noSwap.
func (b *Board) bestRegionSwap(f *forest) (int, Swap) {
	largest := f.nodes[f.largest[0]].size
	best, first := int32(-1), noSwap
	for swap := range b.eachSwap {
		if size := f.spared(f.index(swap.A), f.index(swap.B)); size > best {
			best, first = size, swap
		}
		if best == largest {
			break
		}
	}
	if first == noSwap {
		return int(largest), noSwap
	}
	// A hole past this one can only win by more cells, not by an earlier swap.
	lastTie := f.index(first.A) + f.width
	for hole := f.width; hole < int32(len(f.nodes))-f.width; hole++ {
		if bound := f.joinedAtMost(hole); bound < best || bound == best && hole > lastTie {
			continue
		}
		for _, step := range f.steps {
			if !f.canSwap(hole, hole+step) {
				continue
			}
			size := f.joined(hole, hole+step)
			if size < best || size == best && hole > lastTie {
				continue
			}
			swap := Swap{f.pos(hole), f.pos(hole + step)}.ordered()
			if size == best {
				swap = earlier(first, swap)
			}
			best, first, lastTie = size, swap, f.index(swap.A)+f.width
		}
	}
	return int(best), first
}

// eachRegionSwap yields every swap with the largest region that it leaves.
func (b *Board) eachRegionSwap(yield func(Swap, int) bool) {
	f := b.regions(nil)
	for swap := range b.eachSwap {
		i, j := f.index(swap.A), f.index(swap.B)
		if !yield(swap, int(max(f.spared(i, j), f.joined(i, j), f.joined(j, i)))) {
			return
		}
	}
}

func (f *forest) canSwap(i, j int32) bool {
	a, b := f.nodes[i].color, f.nodes[j].color
	return a != b && a != NoColor && b != NoColor
}

// spared returns the size of the largest part of a region that a swap leaves
// alone. A swap cuts two regions, so the three largest are enough.
func (f *forest) spared(i, j int32) int32 {
	var best int32
	for _, root := range f.largest {
		switch root {
		case f.nodes[i].root:
			best = max(best, f.largestPiece(i))
		case f.nodes[j].root:
			best = max(best, f.largestPiece(j))
		default:
			return max(best, f.nodes[root].size)
		}
	}
	return best
}

// joinedAtMost returns a quick bound on joined for any donor: the most cells
// that the neighbors' regions of one other color add up to.
func (f *forest) joinedAtMost(hole int32) int32 {
	var sums [8]int32
	for _, step := range f.steps {
		sums[f.nodes[hole+step].color&7] += f.regionSize(hole + step)
	}
	sums[f.nodes[hole].color&7] = 0
	return max(sums[Red], sums[Blue], sums[Green], sums[Yellow])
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
