package nazo

// A recentTable is one goroutine's latest positions, all at one depth. Most orders of
// moves that build the same field differ in their last few, so a table that fits in
// a core's own cache finds most of them, and far faster than the shared one.
type recentTable [1 << recentBits]key

const recentBits = 12

func (r *recentTable) slot(pos *position) (*key, key) {
	k := keyOf(pos, 0)
	return &r[k.hash()>>(64-recentBits)], k
}

// add reports whether the position was there already.
func (r *recentTable) add(pos *position) bool {
	slot, k := r.slot(pos)
	had := slot.equals(&k)
	*slot = k
	return had
}

func (r *recentTable) has(pos *position) bool {
	slot, k := r.slot(pos)
	return slot.equals(&k)
}

func (r *recentTable) remove(pos *position) {
	slot, _ := r.slot(pos)
	*slot = key{}
}
