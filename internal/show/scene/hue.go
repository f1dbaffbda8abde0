package scene

import "github.com/tilefall/tilefall/internal/rules"

// A Hue is the color of a tile.
type Hue uint8

// The hues.
const (
	Red Hue = iota
	Green
	Blue
	Yellow
	Purple
	Gray
	Steel // hard garbage
)

// HueOf returns the color of a letter. It needs the game because P is a blue candy but a purple puyo.
func HueOf(game *rules.Rules, letter byte) Hue {
	switch letter {
	case 'C', 'R':
		return Red
	case 'Z', 'G':
		return Green
	case 'B':
		return Blue
	case 'Y':
		return Yellow
	case HardGarbage:
		return Steel
	case 'P':
		if game.Swaps {
			return Blue
		}
		return Purple
	}
	return Gray
}
