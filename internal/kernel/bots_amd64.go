//go:build !purego

package kernel

// PlaceKeys returns those of a set that are keys of f, which must be settled and
// have nothing to pop. It writes f with each of them dropped to out, in order.
func (k Kernel) PlaceKeys(out *[MaxKeys]Field, cells *KeyCells, f *Field, among KeySet) KeySet {
	if k == Portable {
		return placeKeysPortable(out, cells, f, among)
	}
	return KeySet(placeKeysAVX2(&out[0], &cells[0], f, uint64(among&AllKeys)))
}

// Infer returns a network's answer to inputs, of which only the low six bits count.
func (k Kernel) Infer(n *Network, inputs *[Inputs]uint8) int32 {
	if k == Portable {
		return inferPortable(n, inputs)
	}
	return inferAVX2(n, &inputs[0])
}

// Activate sets out to the sums of a network's neurons, or 0 for one that is negative.
func (k Kernel) Activate(out *[Neurons]int16, n *Network, inputs *[Inputs]uint8) {
	if k == Portable {
		activatePortable(out, n, inputs)
	} else {
		activateAVX2(n, &inputs[0], &out[0])
	}
}

// Mix sets out to the sum of each row times its number, of which there must be some. Every kernel gives the same bits.
func (k Kernel) Mix(out *Row, rows []Row, by []float32) {
	if k == Portable {
		mixPortable(out, rows, by)
	} else {
		mixAVX2(&out[0], &rows[:len(by)][0][0], &by[0], len(by))
	}
}
