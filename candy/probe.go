package candy

// A swap lengthens a line by filling one hole in it, as kernel.LongestLine shows.
// A strip is searched by probing a few of its cells, the anchors. A probe walks
// outward in all lanes at once, until each has met a hole that it cannot fill.

// A reach says which lanes have one color all along a stretch.
type reach struct {
	whole  uint64 // as the board stands
	mended uint64 // as it stands, or after a swap that fills the one hole
}

// nextAnchor returns the anchor after one, or after -1 the first, so that every
// stretch of a length has an anchor between its ends. Longer lines thus need
// fewer probes, which pays for their longer walks.
func nextAnchor(anchor, length int) int {
	if length <= 2 {
		return anchor + 1
	}
	return max(anchor, 0) + length - 2
}

// probe finds how far a line through an anchor reaches in each lane, both ways.
func (s *strip) probe(anchor int) {
	color := s.cells[anchor]
	s.holes = 0
	if anchor > 0 && anchor+1 < len(s.cells) {
		// Where the anchor is a hole that can be filled, follow the color around it.
		around := s.cells[anchor-1]
		s.holes = s.lanes & color.Differs(around) &^ around.Differs(s.cells[anchor+1]) &^ noDonor(color, around, s.lastLane())
		color.Low ^= (color.Low ^ around.Low) & s.holes
		color.High ^= (color.High ^ around.High) & s.holes
	}
	s.before = s.before[:s.walk(s.before[:cap(s.before)], anchor, -1, color)]
	s.after = s.after[:s.walk(s.after[:cap(s.after)], anchor, 1, color)]
}

func (s *strip) lastLane() uint64 { return s.lanes &^ (s.lanes >> 1) }

// noDonor returns the lanes in which neither cell beside a word's has the lane's color.
func noDonor(cells, color word, lastLane uint64) uint64 {
	lower, higher := word{Low: cells.Low << 1, High: cells.High << 1}, cells.Shifted(1)
	return (lower.Differs(color) | 1) & (higher.Differs(color) | lastLane)
}

// walk fills reaches from an anchor on, until no lane is left, and returns their number.
func (s *strip) walk(reaches []reach, anchor, step int, color word) int {
	cells, lastLane := s.cells, s.lastLane()
	whole, mended := s.lanes&^s.holes, s.lanes
	reaches[0] = reach{whole, mended}
	i, n := anchor+step, 1
	var open uint64 // the lanes that were whole before the last cell
	for ; uint(i) < uint(len(cells)); i, n = i+step, n+1 {
		match := ^cells[i].Differs(color)
		// A donor here can slide back into a hole, which then ends the line.
		reaches[n-1].mended |= open & match
		mended &= match
		if whole == 0 {
			break
		}
		mended |= whole &^ noDonor(cells[i], color, lastLane)
		open, whole = whole, whole&match
		reaches[n] = reach{whole, mended}
	}
	// With no hole left to spend, the rest of the walk is cheaper.
	for ; uint(i) < uint(len(cells)); i, n = i+step, n+1 {
		if mended &^= cells[i].Differs(color); mended == 0 {
			break
		}
		reaches[n] = reach{0, mended}
	}
	return n
}

// join returns the lanes in which the anchor, i cells before it and j after it
// have one color as they stand, and those in which one swap at most makes it so.
func (s *strip) join(i, j int) (whole, mended uint64) {
	before, after := s.before[i], s.after[j]
	return before.whole & after.whole, before.mended & after.mended & (before.whole | after.whole | s.holes)
}

// longest returns the length of the longest line through the anchor, or best
// if that is more. With mend, a line may have one hole that a swap can fill.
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
