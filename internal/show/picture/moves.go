package picture

import (
	"fmt"
	"math"
	"slices"

	"github.com/tilefall/tilefall/internal/show/scene"
)

const (
	maxQueue    = 4 // moves in the short queue beside a field
	moveGap     = 14
	dropPitch   = 24 // from one column of a garbage drop to the next
	moveListing = 2*cellSize + 48
)

// queue adds the next few moves, small.
func (c *column) queue(p scene.Panel) {
	moves, more := p.Next(maxQueue)
	if len(moves) == 0 {
		return
	}
	const step = cellSize * iconScale
	small := pen{size: 15, color: mutedColor}
	c.skip(6)
	c.add(label{c.voice.Text("draw.next"), small}, c.at.plus(0, step+5))
	at := c.at.plus(56, step/2)
	for _, move := range moves {
		if move.IsDrop() {
			number := label{fmt.Sprint("×", move.Dropped()), small}
			c.addScaled(puyoTile{letter: move.Pivot}, at, iconScale)
			c.add(number, number.centered(at.plus(0, step)))
		} else {
			c.addPair(move, at, iconScale)
		}
		at.x += step + 8
	}
	if more > 0 {
		c.add(label{fmt.Sprint("+", more), small}, at.plus(-step/2, step/2+5))
	}
	c.skip(2*step + 6)
}

// addPair stands a pair as it enters the field, with its pivot at the bottom.
func (p *picture) addPair(move scene.Upcoming, top point, scale float64) {
	upper, lower := puyoTile{letter: move.Second}, puyoTile{letter: move.Pivot}
	if upper == lower {
		p.addScaled(neck{upper, true}, top, scale)
	}
	p.addScaled(upper, top, scale)
	p.addScaled(lower, top.plus(0, cellSize*scale), scale)
}

// toCome adds every unplayed move under its number, so that a puzzle can be
// solved from its picture.
func (c *column) toCome(s scene.Scene) {
	moves, more := s.ToCome()
	played := len(s.Panels[0].Queue) - len(moves) - more
	c.write(c.voice.Text("draw.to-come"), pen{20, true, inkColor})
	c.skip(6)
	c.flow(len(moves), moveListing, func(i int) (float64, func(point)) {
		card := box{width: cellSize + 12, height: 2*cellSize + 12, radius: 14, color: cardColor}
		if moves[i].IsDrop() {
			card.width = float64(len(moves[i].Columns)*dropPitch + 12)
		}
		return card.width, func(corner point) {
			number := label{fmt.Sprint(played + i + 1), pen{size: 14, color: mutedColor}}
			c.add(number, number.centered(corner.plus(card.width/2, card.height+13)))
			c.addBox(card, corner)
			if moves[i].IsDrop() {
				c.addDrop(moves[i], corner.plus(6, 6))
			} else {
				c.addPair(moves[i], corner.plus(card.width/2, 6+cellSize/2), 1)
			}
		}
	})
	if more > 0 {
		c.write(fmt.Sprint("+", more), pen{size: 18, color: mutedColor})
	}
}

// addDrop shows how many puyos fall on each column, above the column's number.
func (p *picture) addDrop(move scene.Upcoming, corner point) {
	for x, n := range move.Columns {
		at := corner.plus((float64(x)+0.5)*dropPitch, 42)
		column := label{fmt.Sprint(x + 1), numberPen()}
		p.add(column, column.centered(at.plus(0, 27)))
		if n == 0 {
			p.add(dot(4, dotColor), at)
			continue
		}
		count := label{fmt.Sprint(n), pen{17, true, inkColor}}
		p.add(count, count.centered(at.plus(0, -25)))
		p.addScaled(puyoTile{letter: move.Pivot}, at, 0.65)
	}
}

// rest adds the unplayed moves below a story, unless its last queue tells them all.
func (c *column) rest(s scene.Scene) {
	if moves, _ := s.ToCome(); len(moves) > maxQueue || slices.ContainsFunc(moves, scene.Upcoming.IsDrop) {
		c.skip(12)
		c.toCome(s)
	}
}

// isPoster reports whether the story is a puzzle in which nothing has happened yet.
func (s story) isPoster() bool { return len(s.Panels) == 1 && len(s.Panels[0].Queue) > 0 }

// poster sets such a puzzle's moves beside its field.
func (s story) poster() picture {
	moves, _ := s.ToCome()
	boardWidth, boardHeight := boardSize(s.Panels[0].Grid)
	across := max(4, math.Ceil(1.4*math.Sqrt(float64(len(moves)))))
	sideWidth := across * (cellSize + 12 + moveGap)
	p := picture{width: boardWidth + sideWidth + 3*frameMargin, voice: s.voice}
	text := column{&p, point{frameMargin, frameMargin - 4}, p.width - 2*frameMargin}
	text.headline(s.Scene, 20)
	text.skip(14)
	p.addBoard(s.Rules, s.Panels[0].Grid, pose{}, text.at)
	side := column{&p, text.at.plus(boardWidth+frameMargin, 0), sideWidth}
	side.toCome(s.Scene)
	text.at.y = max(text.at.y+boardHeight, side.at.y) + 8
	text.write(p.say(s.Notes...), pen{size: 14, color: mutedColor})
	p.height = text.at.y + frameMargin - 8
	return p
}
