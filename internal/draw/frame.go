package draw

import (
	"fmt"
	"iter"
	"math"

	"github.com/tilefall/tilefall/internal/message"
)

const (
	frameMargin   = 24
	sideWidth     = 236
	minCandyFrame = 300
	queueHeight   = 80
	totalsHeight  = 128
	trackSpacing  = 33
	trackPerRow   = 7
	trackHeight   = 3 * trackSpacing
)

// frames lays out beats on pages of one size, and yields each with its time.
func (s Scene) frames(beats []beat) iter.Seq2[picture, int] {
	var height float64
	for i := range s.panels {
		height = max(height, s.frame(beat{panel: i, caption: i}).height)
	}
	return func(yield func(picture, int) bool) {
		for _, b := range beats {
			frame := s.frame(b)
			frame.height = height
			if !yield(frame, b.time) {
				return
			}
		}
	}
}

// frame lays out one beat. Captions go beside a puyo field, which is tall.
func (s Scene) frame(b beat) picture {
	current := s.panels[b.panel]
	boardWidth, boardHeight := boardSize(current.grid)
	width := boardWidth + frameMargin + sideWidth
	if s.game == candyGame {
		width = max(boardWidth, minCandyFrame)
	}
	p := picture{width: width + 2*frameMargin}
	text := column{&p, point{frameMargin, frameMargin - 4}, width}
	if s.game == candyGame {
		text.headline(s.headline, 16)
		centered := column{&p, text.at.plus(math.Floor((width-boardWidth)/2), 10), boardWidth}
		centered.panel(s.game, current, b.pose)
		text.at.y = centered.at.y
		text.write(english(s.notes...), pen{size: 14, color: mutedColor})
		p.height = text.at.y + frameMargin - 10
		return p
	}
	text.headline(s.headline, 20)
	text.skip(14)
	p.addBoard(s.game, current.grid, b.pose, text.at)
	side := column{&p, text.at.plus(boardWidth+frameMargin, 0), sideWidth}
	s.addSide(&side, b.caption)
	p.height = max(text.at.y+boardHeight, side.at.y) + frameMargin
	return p
}

// addSide adds what stands beside a field: the moves to come and the captions
// at the top, the chain so far and the totals at the foot.
func (s Scene) addSide(side *column, index int) {
	current, top := s.panels[index], side.at.y
	foot := top + float64(current.rows*cellSize+2*wellPadding)
	if s.panels[0].queued > 0 {
		side.queue(current)
		side.at.y = top + queueHeight
	}
	side.write(english(current.title), pen{28, true, inkColor})
	side.skip(6)
	side.describe(current)

	side.at.y = max(side.at.y, foot-totalsHeight-trackHeight-16)
	s.addTrack(side, index)
	side.skip(trackHeight + 16)
	if s.game == tsuGame {
		side.total(message.ExplainTotalScore, current.totals.score)
		side.total(message.ExplainTotalGarbage, current.totals.sent)
	} else {
		side.total(message.ExplainTotalSteps, current.totals.steps)
		side.total(message.ExplainTotalPopped, current.totals.popped)
	}
}

func (c *column) total(name message.Text, value int) {
	c.write(name.In(message.English), pen{size: 15, color: mutedColor})
	c.write(fmt.Sprint(value), pen{30, true, inkColor})
}

// addTrack adds a numbered light for each step of the chain that a panel is
// part of, or ends. The steps so far are lit.
func (s Scene) addTrack(side *column, index int) {
	if !s.panels[index].isStep() && index < len(s.panels)-1 {
		return
	}
	first, end := index, index
	for first > 0 && s.panels[first-1].isStep() {
		first--
	}
	for s.panels[end].isStep() {
		end++
	}
	rows := (end - first + trackPerRow - 1) / trackPerRow
	for i, step := range s.panels[first:end] {
		light, ink := dot(28, wellColor), mutedColor
		if first+i <= index {
			f := finishOf(hueOf(s.game, step.popped[0].letter), normalTone)
			light.color, ink = f.light, f.letter
		}
		at := side.at.plus(float64(14+i%trackPerRow*trackSpacing), float64(trackHeight+14+(i/trackPerRow-rows)*trackSpacing))
		number := label{fmt.Sprint(i + 1), pen{14, true, ink}}
		side.picture.add(light, at)
		side.picture.add(number, number.centered(at))
	}
}
