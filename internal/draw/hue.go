package draw

// A hue is the color of a tile.
type hue uint8

const (
	red hue = iota
	green
	blue
	yellow
	purple
	gray
)

// hueOf needs the game because P is a blue candy but a purple puyo.
func hueOf(game game, letter byte) hue {
	switch letter {
	case 'C', 'R':
		return red
	case 'Z', 'G':
		return green
	case 'B':
		return blue
	case 'Y':
		return yellow
	case 'P':
		if game == candyGame {
			return blue
		}
		return purple
	}
	return gray
}
