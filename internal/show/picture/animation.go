package picture

import (
	"math"

	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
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
	panel   int // whose board is shown
	caption int // the panel whose captions are shown
	pose    pose
	time    int
}

// beats tells the scene in time.
func (s story) beats() []beat {
	var beats []beat
	for i, p := range s.Panels {
		add := func(pose pose, time int) {
			caption := i
			if i > 0 && s.Panels[i-1].IsStep() && (pose.away != nil || p.Between) {
				caption-- // the fall belongs to the step before
			}
			beats = append(beats, beat{i, caption, pose, time})
		}
		if s.Rules.Swaps {
			candyBeats(p, add)
		} else {
			puyoBeats(p, add)
		}
	}
	beats[0].time = max(beats[0].time, openingTime)
	beats[len(beats)-1].time = closingTime
	return beats
}

func candyBeats(p scene.Panel, add func(pose, int)) {
	if !p.HasWinners() {
		add(pose{}, openingTime)
		add(pose{showMoved: true}, openingTime)
		return
	}
	if travel(p.Grid) > 0 {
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
	add(stillPose(rules.Candy, p), closingTime)
}

// sliding eases two candies past each other, each swerving to its own side.
func sliding(progress float64) func(scene.Offset) point {
	left := (1 + math.Cos(progress*math.Pi)) / 2
	swerve := 0.22 * math.Sin(left*math.Pi)
	return func(from scene.Offset) point {
		x, y := float64(from.Columns), float64(from.Rows)
		return point{x*left - y*swerve, y*left + x*swerve}
	}
}

func puyoBeats(p scene.Panel, add func(pose, int)) {
	speed, rest := 1.0, 16
	if p.HasMoved() {
		speed, rest = 1.5, 24 // a long game has many moves, and each falls a long way
	}
	for frame := 0.0; ; frame += speed {
		fallen := 0.1*frame + 0.06*frame*frame
		if fallen >= float64(travel(p.Grid)) {
			break
		}
		time := frameTime
		if frame == 0 && p.HasMoved() {
			time = 14
		}
		add(pose{away: func(from scene.Offset) point { return point{0, min(0, float64(from.Rows)+fallen)} }}, time)
	}
	if p.Between {
		rest = 40
	}
	add(pose{}, rest)
	if !p.HasWinners() {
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
func travel(g scene.Grid) int {
	var most int8
	for _, c := range g.Cells {
		most = max(most, c.From.Rows, -c.From.Rows, c.From.Columns)
	}
	return int(most)
}
