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
	length, first := b.longestLine(), b.firstSwap()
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
	if length, ok := b.bestRegionByFilling(); ok {
		return length
	}
	return b.bestRegionByForest()
}

func (b *Board) bestRegionByForest() int {
	var space [judgeNodes]node
	regions := b.regions(space[:])
	length, _ := b.bestRegionSwap(&regions)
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
	if rule == Line {
		length := b.BestLine()
		swap := b.firstLineSwap(length)
		after := b.swapped(swap)
		return after.result(swap, after.winningRun(swap, length).cells())
	}
	regions := b.regions(nil)
	_, swap := b.bestRegionSwap(&regions)
	after := b.swapped(swap)
	regions = after.regions(regions.nodes)
	return after.result(swap, regions.winningCells(swap))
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
	swap = swap.ordered()
	if rule == Line {
		return after.result(swap, after.winningRun(swap, after.longestSegment(false)).cells()), nil
	}
	regions := after.regions(nil)
	return after.result(swap, regions.winningCells(swap)), nil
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

// result describes the winning cells of a board on which a swap, or noSwap, has been made.
func (b *Board) result(made Swap, cells []Pos) Result {
	result := Result{Length: len(cells), Color: b.at(cells[0]), Cells: cells}
	if made != noSwap {
		result.Swap, result.HasSwap = made, true
	}
	return result
}
