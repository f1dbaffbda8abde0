package check

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

const (
	puyoLetters = "RGBPY"
	allCells    = puyo.Columns * puyo.VisibleRows
	fewPuyos    = 12
	mostSteps   = allCells / 4
)

// Puyo returns problem 11559.
func Puyo() *Game {
	return &Game{
		Name:     "puyo",
		Problem:  11559,
		Validate: validatePuyo,
		Input:    asLines,
		words:    []string{"puyo", "뿌요", "ぷよ"},
		time:     time.Second,
		memory:   256 << 20,
		answer:   func(board string) int { return field(board).Chains() },

		samples:  []string{twelveRows(".Y..../.YG.../RRYG../RRYGG.")},
		mistakes: mistake.Puyo,
		complete: twelveRows,
		mirrors:  func(board string) []string { return []string{mirrorPuyo(board)} },
		corners:  puyoCorners,
		random:   randomPuyo,
		large:    largePuyo,

		weight:     puyoWeight,
		small:      fewPuyos,
		followed:   30,
		slow:       allCells,
		reductions: []reduction{skipSteps, dropBands, dropColors, dropGroups, dropCells, mergeColors(puyoLetters), dropCellPairs, moveCells},

		colors:    puyoLetters,
		neighbors: puyoNeighbors,
		traits:    puyoTraits,
	}
}

func field(board string) puyo.Field { return must(puyo.Parse(board)) }

// PuyoBoard returns the judge's twelve rows of a field as a board.
func PuyoBoard(f puyo.Field) string {
	rows := make([]string, puyo.VisibleRows)
	for i := range rows {
		rows[i] = f.Row(puyo.VisibleRows - 1 - i)
	}
	return strings.Join(rows, "/")
}

func twelveRows(board string) string { return PuyoBoard(field(board)) }

func validatePuyo(board string) error {
	f, err := puyo.Parse(board)
	switch {
	case err != nil:
		return err
	case board != PuyoBoard(f) || f.Count(puyo.Garbage)+f.Count(puyo.HardGarbage) > 0:
		return message.New("check.field-cells")
	case !f.Settled():
		return message.New("check.field-floats")
	}
	return nil
}

// fieldCells yields the places of the judge's field, from the top row down.
func fieldCells(yield func(puyo.Pos) bool) {
	for i := range allCells {
		if !yield(puyo.Pos{X: i % puyo.Columns, Y: puyo.VisibleRows - 1 - i/puyo.Columns}) {
			return
		}
	}
}

// paint builds a board from the content of each cell, and lets it settle.
func paint(content func(x, y int) puyo.Cell) string {
	var f puyo.Field
	for p := range fieldCells {
		f.Set(p.X, p.Y, content(p.X, p.Y))
	}
	f.Settle()
	return PuyoBoard(f)
}

func mirrorPuyo(board string) string {
	f := field(board)
	return paint(func(x, y int) puyo.Cell { return f.At(puyo.Columns-1-x, y) })
}

// checkered is a filling in which nothing pops.
func checkered(x, y int) puyo.Cell { return []puyo.Cell{puyo.Green, puyo.Blue}[(x+y)%2] }

func puyoCorners() []string {
	var boards []string
	for _, board := range []string{
		"R.....", "RRR...", "RGBPY.",
		"RRRR..", "..GGGG", "B...../B...../B...../B.....", ".....P/.....P/.....P/.....P", "....YY/....YY", // each color, each edge
		"RRRRRR", "RR.RR.", "R.R.../RRR...", "RRR.../RGR.../RRR...", "..R.../.RRR../.GRG..", ".RR.../RRG...", // shapes
		"P...../P...../P...../P...../BB..../BB....", "BB.YYY/BBRRRY/PPPPGR", // groups at once
		"GG..../RR..../RR..../GG....", "G...../R...../R...../R...../R...../G...../G...../G.....", // falls
	} {
		boards = append(boards, twelveRows(board))
	}
	// A group in each top corner of a full field, lying and standing.
	for _, inGroup := range []func(x, y int) bool{
		func(x, y int) bool { return x == 0 && y >= 8 },
		func(x, y int) bool { return x < 2 && y >= 10 },
		func(x, y int) bool { return false },
	} {
		board := paint(func(x, y int) puyo.Cell {
			if inGroup(x, y) {
				return puyo.Red
			}
			return checkered(x, y)
		})
		boards = append(boards, board, mirrorPuyo(board))
	}
	return boards
}

// randomPuyo favors fields with several steps, since most faults show only after a fall.
func randomPuyo(r *rand.Rand) string {
	if r.IntN(8) == 0 {
		return PuyoBoard(must(generate.Chain(r, 2+r.IntN(7))))
	}
	options := generate.PuyoOptions{Colors: 2 + r.IntN(4), MaxHeight: 2 + r.IntN(puyo.VisibleRows-1)}
	switch r.IntN(6) {
	case 0:
		options.MinHeight, options.MaxHeight = puyo.VisibleRows-r.IntN(3), puyo.VisibleRows
	case 1:
		options.MinHeight = options.MaxHeight / 2
	case 2:
		options.Clumping = r.Float64() * 0.7
	}
	best := generate.Puyo(r, options)
	for range []int{0, 2, 6}[r.IntN(3)] {
		if f := generate.Puyo(r, options); f.Chains() > best.Chains() {
			best = f
		}
	}
	return PuyoBoard(best)
}

func largePuyo(r *rand.Rand) []string {
	snake := paint(func(x, y int) puyo.Cell {
		if y%2 == 0 || x == (puyo.Columns-1)*(y/2%2) {
			return puyo.Purple
		}
		return puyo.Yellow
	})
	eighteenGroups := paint(func(x, y int) puyo.Cell { return checkered(x/2, y/2) })
	oneGroup := paint(func(int, int) puyo.Cell { return puyo.Red })
	chain := func(steps int) string { return PuyoBoard(must(generate.Chain(r, steps))) }
	return []string{chain(11), chain(14), snake, eighteenGroups, oneGroup, chain(mostSteps)}
}
