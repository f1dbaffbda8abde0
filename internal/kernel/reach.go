package kernel

import "math/bits"

// Placements is a set of the ways to drop a pair. Each column of the pivot has
// four bits, for the second puyo above, to the right, below and to the left.
// The set that has only the first bit of some columns stands for those columns.
type Placements uint32

// The placements in each direction, from the first column to the last.
const (
	Ups    Placements = 0x111111
	Rights Placements = 0x022222
	Downs  Placements = 0x444444
	Lefts  Placements = 0x888880

	AllPlacements = Ups | Rights | Downs | Lefts

	// MaxPlacements is how many there are.
	MaxPlacements = 22
	// Directions is the number of bits that a column has.
	Directions = 4
)

// Next returns the lowest placement in a set that is not empty.
func (s Placements) Next() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

// Count returns the number of placements in the set.
func (s Placements) Count() int { return bits.OnesCount32(uint32(s)) }

// spawnColumn is where a pair appears, and where a full column ends the game.
const spawnColumn = 2

// Dead reports whether the cell where pairs appear is among the filled ones.
func Dead(filled Plane) bool {
	return filled.Left&(floorBit>>(VisibleRows-1)<<(spawnColumn*laneBits)) != 0
}

// Distinct returns the placements of a pair that do not repeat another.
func Distinct(pivot, second Code) Placements {
	if pivot == second {
		return Ups | Rights
	}
	return AllPlacements
}

// Reach returns the placements that a pair can be steered to, over these filled cells.
func Reach(filled Plane) Placements {
	if (filled.Left|filled.Right)&(floorBit>>(VisibleRows-1)*eachLane|floorBit>>VisibleRows*eachLane) == 0 {
		return AllPlacements
	}
	return reachAmongWalls(filled)
}

func reachAmongWalls(filled Plane) Placements {
	towers := filled.inRow(Rows - 1)
	walls := towers | filled.inRow(VisibleRows-1)
	open := walk(walls)
	// A floor kick off a column of eleven, or a flip between two walls, lifts the pair by one row.
	const bothSides = 1<<(Directions*(spawnColumn-1)) | 1<<(Directions*(spawnColumn+1))
	if open&filled.inRow(VisibleRows-2) != 0 || walls&bothSides == bothSides {
		open = walk(towers)
	}
	pairs := open & (open >> Directions)
	return open | pairs<<1 | (open&^walls)<<2 | pairs<<(Directions+3)
}

// walk returns the columns passed on the way from the spawn column to the nearest blocked ones.
func walk(blocked Placements) Placements {
	free := Ups &^ blocked
	open := free & (1 << (Directions * spawnColumn))
	for range Columns - 1 - spawnColumn {
		open |= (open<<Directions | open>>Directions) & free
	}
	return open
}

// inRow returns the columns in which p has a cell in row y.
func (p Plane) inRow(y int) Placements {
	return gatherColumns(p.Left>>(laneBits-1-y), p.Right>>(laneBits-1-y))
}

// columns returns those in which p has any cell.
func (p Plane) columns() Placements { return gatherColumns(anyInLane(p.Left), anyInLane(p.Right)) }

// anyInLane sets the lowest bit of each lane that is not empty, and leaves litter in the others.
func anyInLane(lanes uint64) uint64 { return (lanes>>1 + (floorBit-1)*eachLane) >> (laneBits - 1) }

// gatherColumns moves the lowest bit of each lane to its column's place, by a
// multiplication whose other terms overflow or fall short.
func gatherColumns(left, right uint64) Placements {
	const gather = 1<<48 | 1<<36 | 1<<24 | 1<<12
	return Placements(left&eachLane*gather>>48 | right&eachLane*gather>>48<<(4*Directions))
}
