package candy

// A forest holds one depth-first search tree for each region of a board. The
// trees tell in constant time what a region falls into when it loses a cell.
//
// The nodes lie row after row inside a frame of NoColor, so that every cell
// has four neighbors. One column of the frame serves both sides.
type forest struct {
	nodes   []node
	width   int32    // nodes in a row
	steps   [4]int32 // from a node to each neighbor; direction d is opposite to d^1
	largest [3]int32 // the roots of the largest regions, largest first; 0 for none
}

type node struct {
	// order numbers the nodes from 1 as the search reaches them, so a subtree
	// is the size nodes from its top's order on.
	order, size int32
	// root is the region's first cell in reading order. While the search is
	// below the node, it is instead the lowest order that the subtree touches.
	root  int32
	color Color
	from  uint8 // the direction in which the search came here
	cuts  uint8 // bit d: the subtree in direction d hangs by this node alone
}

// judgeNodes is the number of nodes for the judge's largest board.
const judgeNodes = (50 + 2) * (50 + 1)

// regions builds the board's forest, in space if that is large enough.
func (b *Board) regions(space []node) forest {
	width := int32(b.columns + 1)
	f := forest{width: width, steps: [4]int32{1, -1, width, -width}}
	if count := (b.rows + 2) * int(width); count <= len(space) {
		f.nodes = space[:count]
	} else {
		f.nodes = make([]node, count)
	}
	for row := range b.rows {
		nodes := f.nodes[f.index(Pos{row, 0}):][:b.columns]
		for column := range nodes {
			nodes[column] = node{color: codeColors[b.code(Pos{row, column})]}
		}
	}
	var reached int32
	for i := range f.nodes {
		if n := &f.nodes[i]; n.order == 0 && n.color != NoColor {
			reached = f.search(int32(i), reached)
			f.rank(int32(i))
		}
	}
	return f
}

func (f *forest) index(p Pos) int32 { return int32(p.Row+1)*f.width + int32(p.Column) }

func (f *forest) pos(index int32) Pos { return Pos{int(index/f.width) - 1, int(index % f.width)} }

// search grows the tree of one region and returns the number of nodes reached
// so far. It keeps no stack, since each node knows the way back.
func (f *forest) search(root, reached int32) int32 {
	nodes := f.nodes
	at, n, direction := root, &nodes[root], uint8(0)
	reached++
	n.order, n.root = reached, reached
	for {
		for ; direction < 4; direction++ {
			next := &nodes[at+f.steps[direction]]
			if next.color != n.color {
				continue
			}
			if next.order != 0 {
				n.root = min(n.root, next.order)
				continue
			}
			reached++
			next.order, next.root, next.from = reached, reached, direction
			at, n = at+f.steps[direction], next
			direction = 255 // wraps to the first direction
		}
		lowest := n.root
		n.size, n.root = reached-n.order+1, root
		if at == root {
			return reached
		}
		direction = n.from
		at -= f.steps[direction&3]
		n = &nodes[at]
		if lowest >= n.order {
			n.cuts |= 1 << direction
		}
		n.root = min(n.root, lowest)
		direction++
	}
}

// rank enters a region among the largest. Of equals, the first stays ahead.
func (f *forest) rank(root int32) {
	size := f.nodes[root].size
	for i := len(f.largest) - 1; i >= 0 && f.nodes[f.largest[i]].size < size; i-- {
		if i+1 < len(f.largest) {
			f.largest[i+1] = f.largest[i]
		}
		f.largest[i] = root
	}
}

// regionSize returns the size of the region that holds a node.
func (f *forest) regionSize(i int32) int32 { return f.nodes[f.nodes[i].root].size }

// piece returns the top node and the size of the part of a region that holds
// a node once another node is taken off the board.
func (f *forest) piece(i, taken int32) (top, size int32) {
	n, t := &f.nodes[i], &f.nodes[taken]
	size = f.regionSize(i)
	if n.root != t.root {
		return n.root, size
	}
	for direction, step := range f.steps {
		if t.cuts>>direction&1 != 0 {
			child := &f.nodes[taken+step]
			if uint32(n.order-child.order) < uint32(child.size) {
				return taken + step, child.size
			}
			size -= child.size
		}
	}
	return n.root, size - 1
}

// largestPiece returns the size of the largest part of a node's region without it.
func (f *forest) largestPiece(taken int32) int32 {
	largest, rest := int32(0), f.regionSize(taken)-1
	for direction, step := range f.steps {
		if f.nodes[taken].cuts>>direction&1 != 0 {
			size := f.nodes[taken+step].size
			largest, rest = max(largest, size), rest-size
		}
	}
	return max(largest, rest)
}
