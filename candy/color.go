package candy

import "fmt"

// A Color is the color of a candy.
type Color uint8

// The colors, with the judge's letter for each.
const (
	NoColor Color = iota // what lies outside a board
	Red                  // C
	Blue                 // P
	Green                // Z
	Yellow               // Y
)

const (
	// colorLetters holds the letters in the order of the colors.
	colorLetters = "CPZY"
	// codeLetters holds them in the order of the two-bit codes that a board
	// stores. A code is its letter's two lowest bits, so text packs quickly.
	codeLetters = "PYZC"
)

var codeColors = [4]Color{Blue, Yellow, Green, Red}

// ParseColor returns the color of one of the letters C, P, Z and Y, in either case.
func ParseColor(letter rune) (Color, bool) {
	if 'a' <= letter && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	if code := letter & 3; rune(codeLetters[code]) == letter {
		return codeColors[code], true
	}
	return NoColor, false
}

// String returns the judge's letter, or "." for [NoColor].
func (c Color) String() string {
	switch {
	case c == NoColor:
		return "."
	case c > Yellow:
		return fmt.Sprintf("Color(%d)", uint8(c))
	}
	return colorLetters[c-1 : c]
}
