package draw

import "math"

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
func (s Scene) beats() []beat {
	var beats []beat
	for i, p := range s.panels {
		add := func(pose pose, time int) {
			caption := i
			if i > 0 && s.panels[i-1].isStep() && (pose.away != nil || p.between) {
				caption-- // the fall belongs to the step before
			}
			beats = append(beats, beat{i, caption, pose, time})
		}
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
	add(stillPose(candyGame, p), closingTime)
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
	if p.between {
		rest = 40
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
