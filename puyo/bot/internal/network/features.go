package network

import (
	"encoding/binary"

	"github.com/tilefall/tilefall/internal/kernel"
)

// Features is what the network is told about a field.
type Features struct {
	// Inputs are numbers below kernel.InputValues.
	Inputs [kernel.Inputs]uint8
	// Score is that of the main chain: the longest that a key starts.
	Score int32
}

// Where each kind of input begins.
const (
	linksAt    = 0               // four kinds of link, each in two halves of six columns
	shapeAt    = linksAt + 48    // heights, their differences, and counts
	columnsAt  = shapeAt + 15    // two for each column, about its keys
	mainAt     = columnsAt + 12  // the main chain and its key
	leftoverAt = mainAt + 7      // the field that the main chain leaves
	freedomAt  = leftoverAt + 22 // the moves that are left, and the ways to fire
	end        = freedomAt + 4

	_ = uint(end-kernel.Inputs) + uint(kernel.Inputs-end) // they fill the network exactly
)

const (
	sixBits  = 0x003f_003f_003f_003f
	topValue = kernel.InputValues - 1
)

// A key is a kernel key with its chain, packed so that the better one is the larger.
//
//	bit  12 ... 8 | 7 6       | 5 4 3 | 2 1 0
//	     steps    | 4 - needs | color | column
type key uint16

func newKey(steps uint8, needs int, color kernel.Code, x int) key {
	return key(steps)<<8 | key(4-needs)<<6 | key(color)<<3 | key(x)
}

func (k key) steps() int         { return int(k >> 8) }
func (k key) ease() int          { return int(k >> 6 & 3) } // 0 for no key
func (k key) color() kernel.Code { return kernel.Code(k >> 3 & 7) }
func (k key) x() int             { return int(k & 7) }

// beside describes a key by how it compares with the main one.
func (k key) beside(main key) uint8 {
	gap := min(main.steps()-k.steps(), 5)
	if gap == 5 && k.steps() > 1 {
		gap = 4 + min(k.steps(), 3)
	}
	value := gap<<3 | k.ease()<<1
	if k.color() == main.color() {
		value++
	}
	return uint8(value)
}

// describeField writes all but what concerns the leftover. columns has the best key of each column.
func (d *Features) describeField(f *kernel.Field, main, rival key, columns *[8]key, mixes *[8]uint8) {
	var links kernel.Links
	links.Find(f)
	in := &d.Inputs
	putHalves(in[linksAt:], links.Below)
	putHalves(in[linksAt+12:], links.East)
	putHalves(in[linksAt+24:], links.SouthEast)
	putHalves(in[linksAt+36:], links.NorthEast)

	filled := f.Filled()
	heights := heightsOf(filled)
	binary.LittleEndian.PutUint64(in[shapeAt:], heights)
	// With the walls as columns of 13, the heights of column x and its neighbors are bytes x to x+2.
	walled := heights<<8 | kernel.Rows | kernel.Rows<<56
	height := func(x int) int { return int(uint8(walled >> (8 * (x + 1) & 63))) }
	for x := range kernel.Columns - 1 {
		in[shapeAt+6+x] = uint8(kernel.Rows + height(x) - height(x+1))
	}
	pairs, triples := links.Groups()
	in[shapeAt+11] = uint8(max(filled.Count()-15, 0))
	in[shapeAt+12] = uint8(pairs)
	in[shapeAt+13] = uint8(triples)
	in[shapeAt+14] = uint8(filled.Without(f.Colored()).Count() / 2)

	for x := range kernel.Columns {
		in[columnsAt+x] = columns[x].beside(main)
		in[columnsAt+6+x] = mixes[x] & topValue
	}

	x, y := main.x(), height(main.x())
	rise := func(x int) int { return min(max(height(x)-y, -3), 4) + 3 }
	in[mainAt] = uint8(main.steps()*3 + main.ease())
	in[mainAt+1] = uint8(x*10 + max(y-2, 0)%10)
	in[mainAt+2] = uint8(rise(x-1)<<3 | rise(x+1))
	in[mainAt+3] = uint8(y<<2 | main.ease())
	in[mainAt+4] = rival.beside(main)
	in[mainAt+5] = uint8(x<<3 | rival.x())
}

// describeLeftover writes the main chain's score, and what it leaves behind.
func (d *Features) describeLeftover(f *kernel.Field, score int) {
	d.Score = int32(score)
	in := &d.Inputs
	in[mainAt+6] = uint8(min(score>>11, topValue))
	var links kernel.Links
	links.Find(f)
	filled := f.Filled()
	binary.LittleEndian.PutUint64(in[leftoverAt:], heightsOf(filled))
	// Little is left above the sixth row.
	putHalves(in[leftoverAt+6:], kernel.Plane{
		Left:  links.Below.Left&(sixBits<<10) | links.East.Left>>6&(sixBits<<4),
		Right: links.Below.Right&(sixBits<<10) | links.East.Right>>6&(sixBits<<4),
	})
	pairs, triples := links.Groups()
	count := filled.Count()
	in[leftoverAt+18] = uint8(min(count, topValue))
	in[leftoverAt+19] = uint8(min(pairs, 9)*6 + min(triples, 5))
	in[leftoverAt+20] = uint8(min(count-2*pairs-3*triples, topValue))
	in[leftoverAt+21] = uint8(min(links.SouthEast.Count()+links.NorthEast.Count(), topValue))
}

// describeFreedom writes how much room for error there is.
func (d *Features) describeFreedom(filled kernel.Plane, movesLeft int, reachable, keys kernel.KeySet) {
	// A long game is told as one with just the puyos to spare that a whole game of the benchmark has.
	room := kernel.Columns*kernel.Rows - filled.Count()
	spare := min(2*movesLeft-room, 2*GameMoves-kernel.Columns*kernel.Rows)
	in := &d.Inputs
	in[freedomAt] = uint8(max(spare+30, 0) / 2)
	in[freedomAt+1] = uint8(min((room+spare)/2, 20))
	in[freedomAt+2] = uint8(reachable & topValue)
	in[freedomAt+3] = uint8(keys.Count())
}

// putHalves writes twelve inputs: the lower and the upper six rows of each column.
func putHalves(to []uint8, p kernel.Plane) {
	binary.LittleEndian.PutUint64(to, p.Left>>10&sixBits|p.Left<<4&(sixBits<<8))
	binary.LittleEndian.PutUint32(to[8:], uint32(p.Right>>10&sixBits|p.Right<<4&(sixBits<<8)))
}

// heightsOf returns the height of each column of a settled field, a byte for each.
func heightsOf(filled kernel.Plane) uint64 {
	return countLanes(filled.Left) | countLanes(filled.Right)<<32
}

// countLanes counts the bits of four 16-bit lanes, into four bytes.
func countLanes(w uint64) uint64 {
	w -= w >> 1 & 0x5555_5555_5555_5555
	w = w&0x3333_3333_3333_3333 + w>>2&0x3333_3333_3333_3333
	w += w >> 4
	w = (w&0x0f0f_0f0f_0f0f_0f0f + w>>8&0x000f_000f_000f_000f) & 0x00ff_00ff_00ff_00ff
	w = (w | w>>8) & 0x0000_ffff_0000_ffff
	return (w | w>>16) & 0xffff_ffff
}

// SpareInputs is the first of the two inputs that tell the moves that are left. A network with no use for that may put others there.
const SpareInputs = freedomAt

// MainSteps returns the length of the main chain that some inputs tell of.
func MainSteps(inputs *[kernel.Inputs]uint8) int { return (int(inputs[mainAt]) - 1) / 3 }
