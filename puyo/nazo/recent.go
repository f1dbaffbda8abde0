package nazo

// A recentTable is one goroutine's latest positions, all at one depth. Most orders of
// moves that build the same field differ in their last few, so a table that fits in
// a core's own cache finds most of them, and far faster than the shared one.
type recentTable [1 << recentBits]key

const recentBits = 12

func (r *recentTable) slot(k *key) *key { return &r[k.hash()>>(64-recentBits)] }

// add reports whether the key was there already.
func (r *recentTable) add(k *key) bool {
	slot := r.slot(k)
	had := slot.equals(k)
	*slot = *k
	return had
}

func (r *recentTable) has(k *key) bool { return r.slot(k).equals(k) }
func (r *recentTable) remove(k *key)   { *r.slot(k) = key{} }
