package nazo

// A part is one of the shares of a search. All of them make the first moves, and each goes on from only
// some of the positions at one depth. Equal positions have one owner, so that no share repeats another's work.
type part struct {
	share, shares uint64 // zero for a whole search
	depth         int    // solutions that end by then belong to share 0
}

// newPart cuts four moves from the end, or three if that would leave few positions. A later
// cut repeats more of the first moves, and an earlier one more of the positions that meet again.
func newPart(options Options, moves int) part {
	if options.Shares <= 1 {
		return part{}
	}
	return part{uint64(options.Share), uint64(options.Shares), min(max(moves-4, 3), moves-3)}
}

func (p part) owns(k *key) bool { return p.shares == 0 || k.hash()>>16&0xffff*p.shares>>16 == p.share }
