// Package timing says how long things take in a match, in frames of 1/60 s. The
// match and the bot's foresight of it share these. docs/versus.md lists them.
package timing

import (
	"math/bits"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
)

// MostGarbage is the most that falls at once.
const MostGarbage = 30

// Pair returns how long a pair takes at best speed: the frames until it locks, the rows
// that it is dropped meanwhile, and the frames from then until it lies still.
func Pair(field *puyo.Field, at puyo.Placement) (steering, rows, landing int) {
	const spawnColumn = 2
	splits := [...]int{0, 19, 24, 28, 31, 34, 37, 40, 42, 44, 46, 48, 50, 52}
	filled := (*kernel.Field)(field).Filled()
	pivot, second := filled.Height(at.X), filled.Height(at.SecondX())
	row := max(pivot, second) + 1 // of the pivot as the pair locks
	if at.Direction == puyo.Down {
		row++
	}
	rows = max(puyo.VisibleRows-row, 0)
	return 2*rows + 2*max(at.X-spawnColumn, spawnColumn-at.X), rows, 28 + splits[max(pivot-second, second-pivot)]
}

// FirstStep returns how long the first step of a settled field's chain takes.
func FirstStep(field puyo.Field) int {
	f := (*kernel.Field)(&field)
	filled := f.Filled()
	var gone kernel.Field
	f.Step(&gone)
	frames, _ := step(filled, gone.Filled())
	return frames
}

// step returns how long the step takes in which some of the filled cells vanish, and those filled afterward.
func step(filled, gone kernel.Plane) (frames int, left kernel.Plane) {
	fall := 0
	for x := range puyo.Columns {
		staying := filled.Without(gone).Lane(x)
		fall = max(fall, bits.OnesCount16(gone.Lane(x)&-(staying&-staying))) // those below the highest that stays
		lane := uint64(^(uint16(0xffff) >> bits.OnesCount16(staying))) << (16 * (x % 4))
		if x < 4 {
			left.Left |= lane
		} else {
			left.Right |= lane
		}
	}
	if fall == 0 {
		return 55, left
	}
	return 78 + 2*fall, left
}

// Chain returns how long all the steps of a settled field's chain take. The trace is room to work in.
func Chain(field puyo.Field, trace *kernel.Trace) (frames int) {
	f := (*kernel.Field)(&field)
	filled := f.Filled()
	for i := range kernel.Active.Trace(f, trace) {
		length, left := step(filled, trace[i].Filled())
		frames, filled = frames+length, left
	}
	return frames
}

// Garbage returns how long garbage takes to fall on a field's columns.
func Garbage(field *puyo.Field, counts [puyo.Columns]int) int {
	byHeight := [puyo.Rows + 1]int{60, 58, 57, 55, 53, 52, 50, 47, 44, 41, 38, 35, 32, 32}
	byCount := [MostGarbage + 1]int{7: 1, 2, 4, 5, 6, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 22, 23, 24, 24, 25}
	lowest, total := puyo.Rows, 0
	for x, count := range counts {
		if total += count; count > 0 {
			lowest = min(lowest, field.Height(x))
		}
	}
	return byHeight[lowest] + byCount[total]
}

// Rate returns the points that make one garbage puyo at a frame. They fall in margin time.
func Rate(frame int) int {
	const margin, every = 96 * 60, 16 * 60
	rates := [...]int{52, 34, 25, 16, 12, 8, 6, 4, 3, 2, 1}
	if frame < margin {
		return 70
	}
	return rates[min((frame-margin)/every, len(rates)-1)]
}

// Spread shares out so much garbage among the columns: whole rows first, and the
// rest one each to different columns, which some random bits choose.
func Spread(garbage int, random uint64) (counts [puyo.Columns]int) {
	left := uint64(garbage % puyo.Columns)
	for x := range counts {
		var draw uint64
		draw, random = bits.Mul64(random, uint64(puyo.Columns-x))
		if counts[x] = garbage / puyo.Columns; draw < left {
			counts[x]++
			left--
		}
	}
	return counts
}

// Send converts a step's score to garbage, as [puyo.Attack.Send] does, at a rate that margin time may have lowered.
func Send(attack *puyo.Attack, score, rate int) int {
	points, garbage := attack.Points+score, 0
	if attack.AllClear {
		garbage = AllClearGarbage
	}
	*attack = puyo.Attack{Points: points % rate}
	return garbage + points/rate
}

// AllClearGarbage is what the chain after an all clear sends more.
const AllClearGarbage = 30

// Offset cancels waiting garbage with that of a step, and returns what is left to send.
func Offset(garbage int, coming, ready *int) int {
	first := min(garbage, *coming)
	second := min(garbage-first, *ready)
	*coming, *ready = *coming-first, *ready-second
	return garbage - first - second
}
