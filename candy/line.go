package candy

import "math/bits"

// longestSegment returns the length of the longest segment of one color. With
// mend, a segment may have one hole that a swap can fill.
//
// A walk from an anchor is no longer than the best length after it, and that
// length is also the distance to the next anchor, so the work is linear.
func (b *Board) longestSegment(mend bool) int {
	var space stripSpace
	s := b.newStrip(&space)
	best := min(b.rows, 1)
	for s.next(b) {
		for anchor := nextAnchor(-1, best+1); anchor < len(s.cells); anchor = nextAnchor(anchor, best+1) {
			s.probe(anchor)
			best = s.longest(best, mend)
		}
	}
	return best
}

// A match is the segments of one length that start at one place of a strip.
type match struct {
	first  segment // the one in lane 0
	whole  uint64  // lanes of one color
	mended uint64  // lanes with one hole that a swap can fill
}

// lowest returns the segment in the lowest of some lanes.
func (m match) lowest(lanes uint64) segment {
	line := m.first
	if line.vertical {
		line.start.Column += bits.TrailingZeros64(lanes)
	} else {
		line.start.Row += bits.TrailingZeros64(lanes)
	}
	return line
}

// eachMatch visits every segment of a length of at least 2 that has one color
// after one swap at most, some of them twice, until visit returns false. Of
// length 2, it may miss one with a hole where a swap makes a line of 3.
func (b *Board) eachMatch(length int, visit func(match) bool) {
	var space stripSpace
	s := b.newStrip(&space)
	for s.next(b) {
		for anchor := nextAnchor(-1, length); anchor < len(s.cells); anchor = nextAnchor(anchor, length) {
			s.probe(anchor)
			for i := max(0, length-len(s.after)); i < min(length, len(s.before)); i++ {
				whole, mended := s.join(i, length-1-i)
				if mended != 0 && !visit(match{s.segment(anchor-i, length), whole, mended &^ whole}) {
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
	b.eachMatch(length, func(m match) bool {
		for lanes := m.whole; lanes != 0 && best != first; lanes &= lanes - 1 {
			best = earlier(best, b.firstSwapSparing(m.lowest(lanes)))
		}
		for lanes := m.mended; lanes != 0; lanes &= lanes - 1 {
			line := m.lowest(lanes)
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

// winningRun returns the longest run, whose length is known, of a board on
// which a swap, or noSwap, has been made.
func (b *Board) winningRun(made Swap, length int) segment {
	if made != noSwap {
		if run, ok := b.runThroughSwap(made, length); ok {
			return run
		}
	}
	if length == 1 {
		return segment{length: 1}
	}
	best := segment{start: noSwap.A}
	b.eachMatch(length, func(m match) bool {
		if m.whole != 0 {
			// Rows are visited first, so they win a tie.
			if run := m.lowest(m.whole); run.start.before(best.start) {
				best = run
			}
		}
		return true
	})
	return best
}
