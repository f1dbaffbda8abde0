//go:build !amd64 || purego

package kernel

// PlaceKeys returns those of a set that are keys of f, which must be settled and
// have nothing to pop. It writes f with each of them dropped to out, in order.
func (Kernel) PlaceKeys(out *[MaxKeys]Field, cells *KeyCells, f *Field, among KeySet) KeySet {
	return placeKeysPortable(out, cells, f, among)
}

// Infer returns a network's answer to inputs, of which only the low six bits count.
func (Kernel) Infer(n *Network, inputs *[Inputs]uint8) int32 { return inferPortable(n, inputs) }

// Activate sets out to the sums of a network's neurons, or 0 for one that is negative.
func (Kernel) Activate(out *[Neurons]int16, n *Network, inputs *[Inputs]uint8) {
	activatePortable(out, n, inputs)
}

// Mix sets out to the sum of each row times its number, of which there must be some. Every kernel gives the same bits.
func (Kernel) Mix(out *Row, rows []Row, by []float32) { mixPortable(out, rows, by) }
