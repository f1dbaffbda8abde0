package check

import (
	"slices"
	"strings"

	"github.com/tilefall/tilefall/candy"
)

// A win is one way to the best length: a swap, and a run that it leaves.
type win struct {
	swap     candy.Swap
	from, to candy.Pos
	color    string
}

// runs returns the runs of a length.
func runs(b candy.Board, length int, swap candy.Swap) (wins []win) {
	for _, place := range []func(line, i int) candy.Pos{
		func(line, i int) candy.Pos { return candy.Pos{Row: line, Column: i} },
		func(line, i int) candy.Pos { return candy.Pos{Row: i, Column: line} },
	} {
		for line := range b.Rows() {
			color := func(i int) candy.Color { return b.At(place(line, i).Row, place(line, i).Column) }
			for start, i := 0, 0; i < b.Rows(); i++ {
				if color(i) != color(start) {
					start = i
				}
				if i-start+1 == length {
					wins = append(wins, win{swap, place(line, start), place(line, i), color(i).String()})
				}
			}
		}
	}
	return wins
}

// candyTraits are mostly about what every win has, since a program that misses one kind of win is right wherever another ties.
func candyTraits(board string) []trait {
	b := must(candy.Parse(board))
	best, last := b.BestLine(), b.Rows()-1
	var wins []win
	for swap, length := range b.Swaps(candy.Line) {
		if length == best {
			wins = append(wins, runs(must(b.Swapped(swap)), best, swap)...)
		}
	}
	every := func(id string, holds func(win) bool) trait {
		return has(id, !slices.ContainsFunc(wins, func(w win) bool { return !holds(w) }))
	}
	sideways := func(w win) bool { return w.swap.A.Row == w.swap.B.Row }
	inRow := func(w win) bool { return w.from.Row == w.to.Row }
	standing := len(runs(b, best, candy.Swap{})) > 0
	traits := []trait{
		has("swap-needed", !standing), has("no-swap-helps", standing), has("no-full-line", best < b.Rows()), has("full-line", best == b.Rows()),
		every("swap-sideways", sideways), every("swap-up-down", func(w win) bool { return !sideways(w) }),
		every("run-in-row", inRow), every("run-in-column", func(w win) bool { return !inRow(w) }),
		every("swap-along-run", func(w win) bool { return sideways(w) == inRow(w) }),
		every("swap-across-run", func(w win) bool { return sideways(w) != inRow(w) }),
		every("swap-at-top", func(w win) bool { return w.swap.A.Row == 0 }),
		every("swap-at-bottom", func(w win) bool { return w.swap.B.Row == last }),
		every("swap-at-left", func(w win) bool { return w.swap.A.Column == 0 }),
		every("swap-at-right", func(w win) bool { return w.swap.B.Column == last }),
		every("run-at-top", func(w win) bool { return w.from.Row == 0 }),
		every("run-at-bottom", func(w win) bool { return w.to.Row == last }),
		every("run-at-left", func(w win) bool { return w.from.Column == 0 }),
		every("run-at-right", func(w win) bool { return w.to.Column == last }),
		every("run-at-start", func(w win) bool { return inRow(w) && w.from.Column == 0 || !inRow(w) && w.from.Row == 0 }),
		every("run-at-end", func(w win) bool { return inRow(w) && w.to.Column == last || !inRow(w) && w.to.Row == last }),
	}
	for _, color := range strings.Split(candyLetters, "") {
		wins, present := every("color-wins", func(w win) bool { return w.color == color }), has("color-present", strings.Contains(board, color))
		wins.color, present.color = color, color
		traits = append(traits, wins, present)
	}
	length := trait{id: "run-length"}
	if best > minSide {
		length.value = best
	}
	return append(traits, length, trait{id: sizeTrait, value: b.Rows()})
}
