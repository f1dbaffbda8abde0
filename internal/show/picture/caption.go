package picture

import (
	"fmt"
	"math"

	"github.com/tilefall/tilefall/internal/message/wrap"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// A column places captions one below the other.
type column struct {
	*picture
	at    point   // the top left of the next line
	width float64 // of its lines, not of the picture
}

func (c *column) skip(height float64) { c.at.y += height }

// write adds text, wrapped between words.
func (c *column) write(text string, pen pen) {
	for _, line := range breakLines(text, pen, c.width) {
		c.add(label{line, pen}, c.at.plus(0, math.Round(pen.size)))
		c.skip(math.Round(pen.size * 1.4))
	}
}

// breakLines also breaks a word that is wider than a line, since a picture cannot scroll.
func breakLines(text string, pen pen, width float64) []string {
	if text == "" {
		return nil
	}
	measure := func(line string) float64 { return label{line, pen}.width() }
	if text = drawable(text); measure(text) <= width {
		return []string{text}
	}
	var lines []string
	for _, line := range wrap.Measured(text, width, measure) {
		start := 0
		for at, char := range line {
			if at > start && measure(line[start:at]+string(char)) > width {
				lines, start = append(lines, line[start:at]), at
			}
		}
		lines = append(lines, line[start:])
	}
	return lines
}

// headline adds the credit, then the first sentence large, in lines of about
// the same length, and the others below it.
func (c *column) headline(s scene.Scene, size float64) {
	if s.Credit != nil {
		c.write(c.say(s.Credit), pen{math.Round(size * 0.9), true, accentColor})
		c.skip(4)
	}
	text, large := c.say(s.Headline[0]), pen{size, true, inkColor}
	full := c.width
	if lines := len(breakLines(text, large, full)); lines > 1 {
		for c.width > full/2 && len(breakLines(text, large, c.width-size)) == lines {
			c.width -= size
		}
	}
	c.write(text, large)
	c.width = full
	c.write(c.say(s.Headline[1:]...), pen{size: math.Round(size * 0.78), color: mutedColor})
}

// flow adds n pieces from left to right, wrapped to the column's width.
func (c *column) flow(n int, height float64, piece func(i int) (width float64, add func(corner point))) {
	const space = 12
	x := 0.0
	for i := range n {
		width, add := piece(i)
		if x > 0 && x+width > c.width {
			x = 0
			c.skip(height)
		}
		add(c.at.plus(x, 0))
		x += math.Ceil(width) + space
	}
	if n > 0 {
		c.skip(height)
	}
}

const iconScale = 0.7

// counted is a small puyo with a number after it.
func (c *column) counted(letter byte, n int) (float64, func(point)) {
	number := label{fmt.Sprint("×", n), pen{18, true, inkColor}}
	return 31 + number.width(), func(corner point) {
		c.addScaled(puyoTile{letter: letter}, corner.plus(14, 14), iconScale)
		c.add(number, corner.plus(31, 21))
	}
}

// describe adds what a panel says about its board.
func (c *column) describe(p scene.Panel) {
	c.flow(len(p.Popped), 33, func(i int) (float64, func(point)) { return c.counted(p.Popped[i].Letter, p.Popped[i].Count) })
	for i, line := range p.Lines {
		ink := inkColor
		if i > 0 {
			ink = mutedColor
		}
		c.write(c.say(line), pen{size: 18, color: ink})
	}
	if len(p.Badges) > 0 {
		c.skip(6)
	}
	c.flow(len(p.Badges), 38, func(i int) (float64, func(point)) { return c.badge(p.Badges[i]) })
}

func (c *column) badge(b scene.Badge) (float64, func(point)) {
	text := label{c.say(b.Text), pen{16, true, pageColor}}
	pill := box{width: math.Ceil(text.width()/2)*2 + 24, height: 30, radius: 15, color: badColor}
	if b.Good {
		pill.color = goodColor
	}
	return pill.width, func(corner point) {
		c.addBox(pill, corner)
		c.add(text, text.centered(corner.plus(pill.width/2, pill.height/2)))
	}
}
