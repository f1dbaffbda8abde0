package puyo

import "math/bits"

// Hash returns 64 well-mixed bits for a table of positions. Equal fields have
// equal hashes, on every machine; different ones almost never do.
func (f Field) Hash() uint64 {
	var key [5]uint64
	f.bits().Pack(&key)
	// The constants have spare bits set, which no field can cancel, so no factor is zero.
	a := fold(key[0]^0x9e37_79b9_7f4a_7c15, key[1]^0xbf58_476d_1ce4_e5b9)
	b := fold(key[2]^0x94d0_49bb_1331_11eb, key[3]^0xd6e8_feb8_6659_fd93)
	return fold(a^key[4]^bits.RotateLeft64(b, 29), 0xff51_afd7_ed55_8ccd)
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}
