package picture

import (
	"fmt"
	"iter"
	"math"

	"github.com/tilefall/tilefall/internal/show/scene"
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
func (s story) frames(beats []beat) iter.Seq2[picture, int] {
	var height float64
	for i := range s.Panels {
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
func (s story) frame(b beat) picture {
	if s.isPoster() {
		return s.poster()
	}
	current := s.Panels[b.panel]
	boardWidth, boardHeight := boardSize(current.Grid)
	width := boardWidth + frameMargin + sideWidth
	if s.Rules.Swaps {
		width = max(boardWidth, minCandyFrame)
	}
	p := picture{width: width + 2*frameMargin, voice: s.voice}
	text := column{&p, point{frameMargin, frameMargin - 4}, width}
	if s.Rules.Swaps {
		text.headline(s.Scene, 16)
		centered := column{&p, text.at.plus(math.Floor((width-boardWidth)/2), 10), boardWidth}
		centered.panel(s.Rules, current, b.pose)
		text.at.y = centered.at.y
		text.write(p.say(s.Notes...), pen{size: 14, color: mutedColor})
		p.height = text.at.y + frameMargin - 10
		return p
	}
	text.headline(s.Scene, 20)
	text.skip(14)
	p.addBoard(s.Rules, current.Grid, b.pose, text.at)
	side := column{&p, text.at.plus(boardWidth+frameMargin, 0), sideWidth}
	s.addSide(&side, b.caption)
	text.at.y = max(text.at.y+boardHeight, side.at.y)
	text.rest(s.Scene)
	p.height = text.at.y + frameMargin
	return p
}

// addSide adds what stands beside a field: the moves to come and the captions
// at the top, the chain so far and the totals at the foot.
func (s story) addSide(side *column, index int) {
	current, top := s.Panels[index], side.at.y
	foot := top + float64(current.Rows*cellSize+2*wellPadding)
	if len(s.Panels[0].Queue) > 0 {
		side.queue(current)
		side.at.y = top + queueHeight
	}
	side.write(side.say(current.Title), pen{28, true, inkColor})
	side.skip(6)
	side.describe(current)

	side.at.y = max(side.at.y, foot-totalsHeight-trackHeight-16)
	s.addTrack(side, index)
	side.skip(trackHeight + 16)
	if s.Rules.Score {
		side.total("draw.total-score", current.Totals.Score)
		side.total("draw.total-garbage", current.Totals.Sent)
	} else {
		side.total("draw.total-steps", current.Totals.Steps)
		side.total("draw.total-popped", current.Totals.Popped)
	}
}

func (c *column) total(id string, value int) {
	c.write(c.voice.Text(id), pen{size: 15, color: mutedColor})
	c.write(fmt.Sprint(value), pen{30, true, inkColor})
}

// addTrack adds a numbered light for each step of the chain that a panel is
// part of, or ends. The steps so far are lit.
func (s story) addTrack(side *column, index int) {
	if !s.Panels[index].IsStep() && index < len(s.Panels)-1 {
		return
	}
	first, end := index, index
	for first > 0 && s.Panels[first-1].IsStep() {
		first--
	}
	for s.Panels[end].IsStep() {
		end++
	}
	rows := (end - first + trackPerRow - 1) / trackPerRow
	for i, step := range s.Panels[first:end] {
		light, ink := dot(28, wellColor), mutedColor
		if first+i <= index {
			f := finishOf(scene.HueOf(s.Rules, step.Popped[0].Letter), normalTone)
			light.color, ink = f.light, f.letter
		}
		at := side.at.plus(float64(14+i%trackPerRow*trackSpacing), float64(trackHeight+14+(i/trackPerRow-rows)*trackSpacing))
		number := label{fmt.Sprint(i + 1), pen{14, true, ink}}
		side.add(light, at)
		side.add(number, number.centered(at))
	}
}
