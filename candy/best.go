package candy

import "iter"

// A Result is a swap and what it wins.
type Result struct {
	Length  int   // the number of cells won
	Color   Color // their color
	Swap    Swap  // meaningful only if HasSwap
	HasSwap bool  // false for a board of one color
	Cells   []Pos // where the cells won lie after the swap, in reading order
}

// BestLine returns the longest line of one color that one swap can leave on
// the board: the answer to Baekjoon problem 3085.
func (b Board) BestLine() int {
	length := b.longestSegment(true)
	first := b.firstSwap()
	// A run that is already this long counts only if some swap spares it.
	// Nearly always the first swap does.
	if first == noSwap || !b.breaksRun(first, length) || b.firstLineSwap(length) != noSwap {
		return length
	}
	return length - 1
}

// BestRegion returns the largest connected region of one color that one swap
// can leave on the board. See [MaxRegionCells] for its use of memory.
func (b Board) BestRegion() int {
	var space [judgeNodes]node
	regions := b.regions(space[:])
	length, _ := regions.bestSwap()
	return length
}

// Best returns the best swap under a rule, and the cells that it wins. The
// package's overview gives the tie-break. Best panics if the rule is neither
// [Line] nor [Region].
func (b Board) Best(rule Rule) Result {
	if err := rule.check(); err != nil {
		panic(err)
	}
	if b.rows == 0 {
		return Result{}
	}
	var swap Swap
	var space []node
	if rule == Line {
		swap = b.firstLineSwap(b.BestLine())
	} else {
		regions := b.regions(nil)
		_, swap = regions.bestSwap()
		space = regions.nodes
	}
	if swap == noSwap {
		return b.score(rule, noSwap, space)
	}
	after := b.swapped(swap)
	return after.score(rule, swap, space)
}

// Try returns what one swap wins: the longest line or region anywhere on the
// board after it. It fails where [Board.Swapped] does.
func (b Board) Try(rule Rule, swap Swap) (Result, error) {
	if err := rule.check(); err != nil {
		return Result{}, err
	}
	after, err := b.Swapped(swap)
	if err != nil {
		return Result{}, err
	}
	return after.score(rule, swap.ordered(), nil), nil
}

// Swaps yields every possible swap, in the order that breaks ties, with the
// length that [Board.Try] gives it. After one pass over the board, each swap
// takes constant time. The board must not change meanwhile. Swaps panics if
// the rule is neither [Line] nor [Region].
func (b Board) Swaps(rule Rule) iter.Seq2[Swap, int] {
	if err := rule.check(); err != nil {
		panic(err)
	}
	if rule == Line {
		return b.eachLineSwap
	}
	return b.eachRegionSwap
}

// score finds the winning cells of a board on which a swap, or noSwap, has
// been made. The region rule may work in space.
func (b *Board) score(rule Rule, made Swap, space []node) Result {
	var cells []Pos
	if rule == Line {
		cells = b.winningRun(made).cells()
	} else {
		regions := b.regions(space)
		cells = regions.winningCells(made)
	}
	result := Result{Length: len(cells), Color: b.at(cells[0]), Cells: cells}
	if made != noSwap {
		result.Swap, result.HasSwap = made, true
	}
	return result
}
