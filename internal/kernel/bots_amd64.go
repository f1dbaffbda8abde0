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
