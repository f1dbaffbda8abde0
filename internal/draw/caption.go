package draw

import (
	"fmt"
	"math"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// english spells a phrase for a picture: the embedded fonts have no Hangul.
func english(phrases ...phrase) string {
	var sentences []string
	for _, p := range phrases {
		sentences = append(sentences, p(message.English))
	}
	return strings.Join(sentences, " ")
}

// A column places captions one below the other.
type column struct {
	picture *picture
	at      point // the top left of the next line
	width   float64
}

func (c *column) skip(height float64) { c.at.y += height }

// write adds text, wrapped between words.
func (c *column) write(text string, pen pen) {
	for _, line := range breakLines(text, pen, c.width) {
		c.picture.add(label{line, pen}, c.at.plus(0, math.Round(pen.size)))
		c.skip(math.Round(pen.size * 1.4))
	}
}

func breakLines(text string, pen pen, width float64) []string {
	var lines []string
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && (label{lines[last] + " " + word, pen}).width() <= width {
			lines[last] += " " + word
		} else if word != "" {
			lines = append(lines, word)
		}
	}
	return lines
}

// headline adds the first sentence large, in lines of about the same length,
// and the others below it.
func (c *column) headline(sentences []phrase, size float64) {
	text, large := english(sentences[0]), pen{size, true, inkColor}
	full := c.width
	if lines := len(breakLines(text, large, full)); lines > 1 {
		for c.width > full/2 && len(breakLines(text, large, c.width-size)) == lines {
			c.width -= size
		}
	}
	c.write(text, large)
	c.width = full
	c.write(english(sentences[1:]...), pen{size: math.Round(size * 0.78), color: mutedColor})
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
		c.picture.addScaled(puyoTile{letter: letter}, corner.plus(14, 14), iconScale)
		c.picture.add(number, corner.plus(31, 21))
	}
}

// describe adds what a panel says about its board.
func (c *column) describe(p panel) {
	c.flow(len(p.popped), 33, func(i int) (float64, func(point)) { return c.counted(p.popped[i].letter, p.popped[i].count) })
	for i, line := range p.lines {
		ink := inkColor
		if i > 0 {
			ink = mutedColor
		}
		c.write(english(line), pen{size: 18, color: ink})
	}
	if len(p.badges) > 0 {
		c.skip(6)
	}
	c.flow(len(p.badges), 38, func(i int) (float64, func(point)) { return c.badge(p.badges[i]) })
}

func (c *column) badge(b badge) (float64, func(point)) {
	text := label{english(b.text), pen{16, true, pageColor}}
	pill := box{width: math.Ceil(text.width()/2)*2 + 24, height: 30, radius: 15, color: badColor}
	if b.good {
		pill.color = goodColor
	}
	return pill.width, func(corner point) {
		c.picture.addBox(pill, corner)
		c.picture.add(text, text.centered(corner.plus(pill.width/2, pill.height/2)))
	}
}

// queue adds the moves to come. A pair stands as it enters the field, with its
// pivot at the bottom.
func (c *column) queue(p panel) {
	if len(p.queue) == 0 {
		return
	}
	const step = cellSize * iconScale
	small := pen{size: 15, color: mutedColor}
	c.skip(6)
	c.picture.add(label{message.ExplainNext.In(message.English), small}, c.at.plus(0, step+5))
	at := c.at.plus(56, step/2)
	for _, move := range p.queue {
		top, bottom := puyoTile{letter: move.second}, puyoTile{letter: move.pivot}
		if move.pivot == garbage {
			number := label{fmt.Sprint("×", move.dropped), small}
			c.picture.addScaled(bottom, at, iconScale)
			c.picture.add(number, number.centered(at.plus(0, step)))
		} else {
			if top == bottom {
				c.picture.addScaled(neck{top, true}, at, iconScale)
			}
			c.picture.addScaled(top, at, iconScale)
			c.picture.addScaled(bottom, at.plus(0, step), iconScale)
		}
		at.x += step + 8
	}
	if more := p.queued - len(p.queue); more > 0 {
		c.picture.add(label{fmt.Sprint("+", more), small}, at.plus(-step/2, step/2+5))
	}
	c.skip(2*step + 6)
}
