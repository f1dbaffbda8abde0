package candy

import "math/bits"

// longestSegment returns the length of the longest segment of one color. With
// mend, a segment may have one hole that a swap can fill.
//
// A walk from an anchor is no longer than the best length after it, and that
// length is also the distance to the next anchors, so the work is linear.
func (b *Board) longestSegment(mend bool) int {
	var space stripSpace
	s := b.newStrip(&space)
	best := min(b.rows, 1)
	for s.next(b) {
		anchors := newAnchors()
		for anchor := anchors.next(best + 1); anchor < len(s.cells); anchor = anchors.next(best + 1) {
			s.probe(anchor)
			best = s.longest(best, mend)
		}
	}
	return best
}

// longest returns the length of the longest segment through the anchor last
// probed, or best if that is more.
func (s *strip) longest(best int, mend bool) int {
	// Taking i upward keeps best ≥ i for as long as any lane is left.
	for i := max(0, best+1-len(s.after)); i < len(s.before) && i <= best; i++ {
		for best-i < len(s.after) {
			whole, lanes := s.join(i, best-i)
			if !mend {
				lanes = whole
			}
			if lanes == 0 {
				break
			}
			best++
		}
	}
	return best
}

// join returns the lanes in which the anchor, i cells before it and j after it
// have one color as they stand, and those in which one swap at most makes it so.
func (s *strip) join(i, j int) (whole, mended uint64) {
	before, after := s.before[i], s.after[j]
	return before.whole & after.whole, before.whole&after.mended | before.mended&after.whole
}

// A match is the segments of one length that start at one place of a strip.
type match struct {
	start  int
	whole  uint64 // lanes of one color
	mended uint64 // lanes with one hole that a swap can fill
}

// eachMatch visits every segment of a length of at least 2 that has one color
// after one swap at most, some of them twice, until visit returns false.
func (b *Board) eachMatch(length int, visit func(*strip, match) bool) {
	s := b.newStrip(new(stripSpace))
	for s.next(b) {
		anchors := newAnchors()
		for anchor := anchors.next(length); anchor < len(s.cells); anchor = anchors.next(length) {
			s.probe(anchor)
			for i := max(0, length-len(s.after)); i < min(length, len(s.before)); i++ {
				whole, mended := s.join(i, length-1-i)
				if mended != 0 && !visit(&s, match{anchor - i, whole, mended &^ whole}) {
					return
				}
			}
		}
	}
}

// firstLineSwap returns the first swap that leaves a line of at least a length, or noSwap.
func (b *Board) firstLineSwap(length int) Swap {
	first := b.firstSwap()
	if first == noSwap || length < 2 {
		return first
	}
	best := noSwap
	b.eachMatch(length, func(s *strip, m match) bool {
		for lanes := m.whole; lanes != 0 && best != first; lanes &= lanes - 1 {
			line := s.segment(bits.TrailingZeros64(lanes), m.start, length)
			best = earlier(best, b.firstSwapSparing(line))
		}
		for lanes := m.mended; lanes != 0; lanes &= lanes - 1 {
			line := s.segment(bits.TrailingZeros64(lanes), m.start, length)
			if line.start.Row-1 > best.A.Row {
				break // no swap for this line or the next can come earlier
			}
			best = earlier(best, b.firstSwapMending(line))
		}
		return best != first
	})
	return best
}

// firstSwapSparing returns the first swap that leaves a segment of one color alone.
func (b *Board) firstSwapSparing(line segment) Swap {
	for swap := range b.eachSwap {
		if line.spared(swap) == line.length {
			return swap
		}
	}
	return noSwap
}

// firstSwapMending returns the first swap that fills the one hole of a segment.
func (b *Board) firstSwapMending(line segment) Swap {
	i, color := 1, b.at(line.start)
	for b.at(line.at(i)) == color {
		i++
	}
	best := b.firstSwapInto(line, i, color)
	if i > 1 {
		return best
	}
	// The first two cells differ, and a third, if any, tells which is the hole.
	other := b.firstSwapInto(line, 0, b.at(line.at(1)))
	switch {
	case line.length == 2:
		return earlier(best, other)
	case b.at(line.at(2)) == color:
		return best
	}
	return other
}

// firstSwapInto returns the first swap that brings a color into the ith cell
// of a segment from outside the segment.
func (b *Board) firstSwapInto(line segment, i int, color Color) Swap {
	hole := line.at(i)
	for _, offset := range [...]Pos{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		donor := Pos{hole.Row + offset.Row, hole.Column + offset.Column}
		if _, inside := line.index(donor); !inside && b.at(donor) == color {
			return Swap{hole, donor}.ordered()
		}
	}
	return noSwap
}

// winningRun returns the longest run of a board on which a swap, or noSwap, has been made.
func (b *Board) winningRun(made Swap) segment {
	length := b.longestSegment(false)
	if made != noSwap {
		if run, ok := b.runThroughSwap(made, length); ok {
			return run
		}
	}
	if length == 1 {
		return segment{length: 1}
	}
	best := segment{start: noSwap.A}
	b.eachMatch(length, func(s *strip, m match) bool {
		if m.whole != 0 {
			// Rows are visited first, so they win a tie.
			if run := s.segment(bits.TrailingZeros64(m.whole), m.start, length); run.start.before(best.start) {
				best = run
			}
		}
		return true
	})
	return best
}
