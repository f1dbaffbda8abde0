package kernel

import (
	"math/bits"
	"unsafe"
)

// quadChunk is how many fields the portable batch takes at once: one for each bit of a word.
const quadChunk = 64

// A quadBatch holds the fields of a chunk whose chains have not ended, packed
// into its first quads. A set of them is a word, with a bit for each place.
type quadBatch struct {
	quads   [quadChunk / quadFields]quad
	origins [quadChunk]uint8 // each field's index in the chunk
	n       uint
	garbage bool
}

func (b *quadBatch) slot(i uint) *slot { return b.quads[i%quadChunk/quadFields].slot(i) }

func (b *quadBatch) inUse() []quad { return b.quads[:(b.n+quadFields-1)/quadFields] }

// all returns the set of the fields in the batch.
func (b *quadBatch) all() uint64 { return 1<<b.n - 1 }

func first(set uint64) uint { return uint(bits.TrailingZeros64(set)) % quadChunk }

// load starts on a chunk, and reports whether it is free of hard garbage.
func (b *quadBatch) load(fields []Field) bool {
	var garbage, hard uint64
	for i := range fields {
		f, s := &fields[i], b.slot(uint(i))
		s.setPlane(0, f.planes[0])
		s.setPlane(1, f.planes[1])
		s.setPlane(2, f.planes[2])
		b.origins[i%quadChunk] = uint8(i)
		cells := f.AnyGarbage()
		garbage |= cells.Left | cells.Right
		hard |= cells.Left&f.planes[1].Left | cells.Right&f.planes[1].Right
	}
	b.n, b.garbage = uint(len(fields)), garbage != 0
	return hard == 0
}

// pop removes the cells that vanish in one step, and returns the fields that had any.
func (b *quadBatch) pop() (popped uint64) {
	var popping quadPlane
	quads := b.inUse()
	for i := range quads {
		popped |= quads[i].pop(&popping, b.garbage) << (i * quadFields & 63)
	}
	return popped & b.all()
}

// keep fills the places of the other fields from the end, which moves few,
// and lets the puyos fall.
func (b *quadBatch) keep(kept uint64) {
	b.n = uint(bits.OnesCount64(kept))
	for free, late := b.all()&^kept, kept&^b.all(); late != 0; free, late = free&(free-1), late&(late-1) {
		to, from := first(free), first(late)
		b.slot(to).copy(b.slot(from))
		b.origins[to] = b.origins[from]
	}
	quads := b.inUse()
	fallAll(unsafe.Slice((*stack)(unsafe.Pointer(&b.quads)), len(quads)*Columns))
}

// fallAll closes a fixed number of holes in every stack, and comes back to
// those that have more, so that no branch depends on one stack.
func fallAll(stacks []stack) {
	var deep [256]uint8
	n := uint8(0)
	for i := range stacks {
		s := &stacks[i]
		a, b, c, open := closeHole(s.a, s.b, s.c, holes(s.a|s.b|s.c))
		a, b, c, open = closeHole(a, b, c, open)
		s.a, s.b, s.c, open = closeHole(a, b, c, open)
		deep[n] = uint8(i)
		n += uint8((open | -open) >> 63)
	}
	for n > 0 {
		again := deep[:n]
		n = 0
		for _, i := range again {
			s := &stacks[i]
			a, b, c, open := closeHole(s.a, s.b, s.c, holes(s.a|s.b|s.c))
			s.a, s.b, s.c, open = closeHole(a, b, c, open)
			deep[n] = i
			n += uint8((open | -open) >> 63)
		}
	}
}

// countPortable takes up to quadChunk fields, and refuses any with hard garbage.
func countPortable(counts []uint8, fields []Field) bool {
	var b quadBatch
	if !b.load(fields) {
		return false
	}
	for steps := uint8(0); b.n > 0; steps++ {
		popped := b.pop()
		for ended := b.all() &^ popped; ended != 0; ended &= ended - 1 {
			counts[b.origins[first(ended)]] = steps
		}
		b.keep(popped)
	}
	return true
}

// runPortable is like countPortable, and needs results that are zero.
func runPortable(results []Result, fields []Field) bool {
	var b quadBatch
	if !b.load(fields) {
		return false
	}
	var popping quadPlane
	for steps := 0; b.n > 0; steps++ {
		var popped uint64
		quads := b.inUse()
		for i := range quads {
			before := quads[i]
			set := quads[i].pop(&popping, b.garbage) << (i * quadFields & 63) & b.all()
			popped |= set
			for sizes := popping.counts(); set != 0; set &= set - 1 {
				place := first(set)
				size := int(uint16(sizes >> (place % quadFields * laneBits)))
				rating := rateOneGroup(size, steps)
				if size >= twoGroups {
					var gone Field
					before.slot(place).get(&gone)
					gone.Clear(gone.Filled().Without(popping.of(place)))
					rating = Rate(&gone, Plane{}, steps)
				}
				results[b.origins[place]].Points += rating.Points()
			}
		}
		for ended := b.all() &^ popped; ended != 0 && steps > 0; ended &= ended - 1 {
			i := first(ended)
			results[b.origins[i]].Steps = steps
			b.slot(i).get(&fields[b.origins[i]])
		}
		b.keep(popped)
	}
	return true
}
