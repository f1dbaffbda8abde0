package draw

import (
	"fmt"
	"iter"
	"math"

	"github.com/tilefall/tilefall/internal/message"
)

// Times are in hundredths of a second, as in a GIF.
const (
	frameTime   = 3 // browsers slow down anything under 2
	blinkTime   = 8
	openingTime = 90
	closingTime = 260
)

// A beat is one frame of an animation, before it is laid out.
type beat struct {
	panel int
	pose  pose
	time  int
}

// beats tells the scene in time.
func (s Scene) beats() []beat {
	var beats []beat
	for i, p := range s.panels {
		add := func(pose pose, time int) { beats = append(beats, beat{i, pose, time}) }
		if s.game == candyGame {
			candyBeats(p, add)
		} else {
			puyoBeats(p, add)
		}
	}
	beats[0].time = max(beats[0].time, openingTime)
	beats[len(beats)-1].time = closingTime
	return beats
}

func candyBeats(p panel, add func(pose, int)) {
	if !p.hasWinners() {
		add(pose{}, openingTime)
		add(pose{showMoved: true}, openingTime)
		return
	}
	if p.travel() > 0 {
		const frames = 12
		for frame := 1; frame < frames; frame++ {
			add(pose{away: sliding(float64(frame) / frames)}, frameTime)
		}
	}
	add(pose{}, 20)
	for range 2 {
		add(pose{showWins: true, flash: true}, blinkTime)
		add(pose{showWins: true}, blinkTime)
	}
	add(stillPose(p), closingTime)
}

// sliding eases two candies past each other, each swerving to its own side.
func sliding(progress float64) func(offset) point {
	left := (1 + math.Cos(progress*math.Pi)) / 2
	swerve := 0.22 * math.Sin(left*math.Pi)
	return func(from offset) point {
		x, y := float64(from.columns), float64(from.rows)
		return point{x*left - y*swerve, y*left + x*swerve}
	}
}

func puyoBeats(p panel, add func(pose, int)) {
	speed, rest := 1.0, 16
	if p.hasMoved() {
		speed, rest = 1.5, 24 // a long game has many moves, and each falls a long way
	}
	for frame := 0.0; ; frame += speed {
		fallen := 0.1*frame + 0.06*frame*frame
		if fallen >= float64(p.travel()) {
			break
		}
		time := frameTime
		if frame == 0 && p.hasMoved() {
			time = 14
		}
		add(pose{away: func(from offset) point { return point{0, min(0, float64(from.rows)+fallen)} }}, time)
	}
	add(pose{}, rest)
	if !p.hasWinners() {
		return
	}
	for range 2 {
		add(pose{showWins: true}, 2*blinkTime)
		add(pose{showWins: true, flash: true}, blinkTime)
	}
	const frames = 7
	for frame := 1; frame < frames; frame++ {
		add(pose{popping: float64(frame) / frames}, frameTime)
	}
}

// travel is the most cells that any tile comes to reach its place.
func (g grid) travel() int {
	var most int8
	for _, c := range g.cells {
		most = max(most, c.from.rows, -c.from.rows, c.from.columns)
	}
	return int(most)
}

// frames lays out beats on pages of one size.
func (s Scene) frames(beats []beat) iter.Seq2[picture, int] {
	var height float64
	for i := range s.panels {
		height = max(height, s.frame(beat{panel: i}).height)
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

const (
	frameMargin = 24
	sideWidth   = 236
)

// frame lays out one beat. Captions go beside a puyo field, which is tall.
func (s Scene) frame(b beat) picture {
	current := s.panels[b.panel]
	boardWidth, boardHeight := boardSize(current.grid)
	width := boardWidth + frameMargin + sideWidth
	if s.game == candyGame {
		width = max(boardWidth, 340)
	}
	p := picture{width: width + 2*frameMargin}
	text := column{&p, point{frameMargin, frameMargin - 4}, width}
	text.write(english(s.headline...), pen{17, true, inkColor})
	text.skip(14)
	if s.game == candyGame {
		centered := column{&p, text.at.plus(math.Floor((width-boardWidth)/2), 0), boardWidth}
		centered.panel(s.game, current, b.pose)
		text.at.y = centered.at.y
		text.write(english(s.notes...), pen{size: 14, color: mutedColor})
		p.height = text.at.y + frameMargin - 10
		return p
	}
	p.addBoard(s.game, current.grid, b.pose, text.at)
	side := column{&p, text.at.plus(boardWidth+frameMargin, 0), sideWidth}
	s.addSide(&side, b.panel, text.at.y+float64(current.rows*cellSize+2*wellPadding))
	p.height = max(text.at.y+boardHeight, side.at.y) + frameMargin
	return p
}

// addSide adds the captions beside a field, and the totals at its foot.
func (s Scene) addSide(side *column, index int, foot float64) {
	current := s.panels[index]
	side.queue(current)
	if s.panels[0].queued > 0 {
		side.at.y = foot - float64(current.rows*cellSize) + 64 // the same with and without a queue
	}
	side.write(english(current.title), pen{28, true, inkColor})
	side.skip(6)
	side.describe(current)
	if s.game != tsuGame {
		return
	}
	side.at.y = max(side.at.y, foot-128)
	for _, total := range [...]struct {
		name  message.Text
		value int
	}{{message.ExplainTotalScore, current.totals.score}, {message.ExplainTotalGarbage, current.totals.sent}} {
		side.write(total.name.In(message.English), pen{size: 15, color: mutedColor})
		side.write(fmt.Sprint(total.value), pen{30, true, inkColor})
	}
}
