package generate

import (
	"math/rand/v2"
	"strings"

	"github.com/tilefall/tilefall/puyo"
)

// PuyoOptions describes a random puyo field.
type PuyoOptions struct {
	// Colors is how many colors may appear, from 1 to 5; 0 means all. Which
	// ones they are is random too.
	Colors int
	// Each column's height is drawn from MinHeight to MaxHeight, within 0 to 12.
	MinHeight, MaxHeight int
	// Clumping is the chance, from 0 to 1, that a puyo copies the one below it
	// or to its left. It makes large groups.
	Clumping float64
}

// Puyo returns a random field that the judge could send.
func Puyo(random *rand.Rand, options PuyoOptions) puyo.Field {
	colors := palette(random, puyoColors(), options.Colors, 1)
	low := min(max(options.MinHeight, 0), puyo.VisibleRows)
	high := min(max(options.MaxHeight, low), puyo.VisibleRows)
	var field puyo.Field
	for x := range puyo.Columns {
		for y := range low + random.IntN(high-low+1) {
			cell := puyo.Empty
			if chance(random, options.Clumping) {
				if x > 0 && (y == 0 || random.IntN(2) == 0) {
					cell = field.At(x-1, y)
				}
				if cell == puyo.Empty && y > 0 {
					cell = field.At(x, y-1)
				}
			}
			if cell == puyo.Empty {
				cell = pick(random, colors)
			}
			field.Set(x, y, cell)
		}
	}
	return field
}

func puyoColors() []puyo.Cell {
	return []puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple}
}

// PuyoText returns the 12 visible rows of a field as the judge sends them.
func PuyoText(field puyo.Field) string {
	var text strings.Builder
	text.Grow(puyo.VisibleRows * (puyo.Columns + 1))
	for y := puyo.VisibleRows - 1; y >= 0; y-- {
		text.WriteString(field.Row(y))
		text.WriteByte('\n')
	}
	return text.String()
}
