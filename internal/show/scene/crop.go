package scene

import "slices"

const (
	maxView    = 20 // rows or columns of a cropped board, gaps included
	viewMargin = 3  // cells of context around what matters
)

// An extent is a range of rows or columns, both ends included.
type extent struct{ first, last int }

func (e extent) with(i int) extent { return extent{min(e.first, i), max(e.last, i)} }

// cropAxis chooses at most limit of n rows (or columns), and returns their
// numbers, counted from 1, with a gap wherever some are left out between two.
// It takes the anchors, most important first, then as much of the winning
// extent around them as fits, then a margin.
func cropAxis(n, limit int, anchors []int, winning extent) []int {
	var chosen []int
	add := func(i int) {
		at, found := slices.BinarySearch(chosen, i)
		if found || i < 0 || i >= n {
			return
		}
		if more := slices.Insert(slices.Clone(chosen), at, i); len(numbered(more)) <= limit {
			chosen = more
		}
	}
	if n <= limit {
		for i := range n {
			chosen = append(chosen, i)
		}
		return numbered(chosen)
	}
	for _, anchor := range anchors {
		add(anchor)
	}
	grow := func(allowed extent) {
		for _, i := range slices.Clone(chosen) {
			for _, next := range [...]int{i - 1, i + 1} {
				if allowed.first <= next && next <= allowed.last {
					add(next)
				}
			}
		}
	}
	whole := extent{0, n - 1}
	if winning.last-winning.first+1 > limit {
		grow(whole) // the extent would use up the view, and hide where it ends
	}
	for range limit {
		grow(winning)
	}
	for range viewMargin {
		grow(whole)
	}
	return numbered(chosen)
}

// numbered counts sorted indexes from 1 and marks the gaps between them. A gap
// of one is as wide as what it would hide, so it is filled instead.
func numbered(indexes []int) []int {
	var numbers []int
	for i, index := range indexes {
		switch {
		case i == 0 || index == indexes[i-1]+1:
		case index == indexes[i-1]+2:
			numbers = append(numbers, index)
		default:
			numbers = append(numbers, Gap)
		}
		numbers = append(numbers, index+1)
	}
	return numbers
}
