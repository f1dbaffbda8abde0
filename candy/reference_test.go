package candy_test

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

var rules = []candy.Rule{candy.Line, candy.Region}

func boardOf(t testing.TB, rows []string) candy.Board {
	var board candy.Board
	for _, row := range rows {
		if err := board.AppendRow([]byte(row)); err != nil {
			t.Fatal(err)
		}
	}
	return board
}

func bestLength(board candy.Board, rule candy.Rule) int {
	if rule == candy.Line {
		return board.BestLine()
	}
	return board.BestRegion()
}

func swapOf(s reference.CandySwap) candy.Swap {
	return candy.Swap{A: candy.Pos(s.A), B: candy.Pos(s.B)}
}

// plainResult spells out the documented choice of cells, on a board where the
// swap, if any, has been made.
func plainResult(plain reference.CandyBoard, rule candy.Rule, swap *reference.CandySwap) candy.Result {
	groups := plain.Regions
	if rule == candy.Line {
		groups = plain.Lines
	}
	rank := func(group []reference.CandyCell) int {
		vertical := 0
		if group[0].Row != group[len(group)-1].Row {
			vertical = 1
		}
		switch {
		case swap != nil && slices.Contains(group, swap.A):
			return vertical
		case swap != nil && slices.Contains(group, swap.B):
			return 2 + vertical
		}
		return 4
	}
	winner := slices.MinFunc(groups(), func(a, b []reference.CandyCell) int {
		return cmp.Or(len(b)-len(a), rank(a)-rank(b))
	})
	slices.SortFunc(winner, func(a, b reference.CandyCell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })

	result := candy.Result{Length: len(winner)}
	result.Color, _ = candy.ParseColor(rune(plain[winner[0].Row][winner[0].Column]))
	for _, cell := range winner {
		result.Cells = append(result.Cells, candy.Pos(cell))
	}
	if swap != nil {
		result.Swap, result.HasSwap = swapOf(*swap), true
	}
	return result
}

type scoredSwap struct {
	swap   candy.Swap
	length int
}

// checkBoard compares the answer, the best swap, its cells and the length of
// every swap with the reference. With tryAll it also compares each swap's cells.
func checkBoard(t *testing.T, rows []string, rule candy.Rule, tryAll bool) {
	t.Helper()
	board, plain := boardOf(t, rows), reference.NewCandyBoard(rows)
	fail := func(what string, got, want any) {
		t.Helper()
		t.Fatalf("%s under the %v rule of\n%s\ngot  %+v\nwant %+v", what, rule, strings.Join(rows, "\n"), got, want)
	}
	var best candy.Result
	var want, got []scoredSwap
	plain.EachSwap(func(s reference.CandySwap) {
		if rule == candy.Line && !tryAll {
			if length := plain.LongestLine(); length <= best.Length {
				want = append(want, scoredSwap{swapOf(s), length})
				return
			}
		}
		result := plainResult(plain, rule, &s)
		want = append(want, scoredSwap{result.Swap, result.Length})
		if result.Length > best.Length {
			best = result
		}
		if tryAll {
			if tried, err := board.Try(rule, result.Swap); err != nil || !reflect.DeepEqual(tried, result) {
				fail("Try", []any{tried, err}, result)
			}
		}
	})
	if !best.HasSwap {
		best = plainResult(plain, rule, nil)
	}
	if length := bestLength(board, rule); length != best.Length {
		fail("the answer", length, best.Length)
	}
	if result := board.Best(rule); !reflect.DeepEqual(result, best) {
		fail("Best", result, best)
	}
	if board.HasSwap() != best.HasSwap {
		fail("HasSwap", board.HasSwap(), best.HasSwap)
	}
	for swap, length := range board.Swaps(rule) {
		got = append(got, scoredSwap{swap, length})
	}
	if !slices.Equal(got, want) {
		fail("Swaps", got, want)
	}
}
