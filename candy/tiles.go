package candy

import (
	"unsafe"

	"github.com/tilefall/tilefall/internal/kernel"
)

// Tiles overlap by so many cells that a line of this length lies whole in one, with its donor.
const longestInTiles = 23

// longestLine returns the longest line that one swap can make, or that is there already.
func (b *Board) longestLine() int {
	switch {
	case b.rows == 0:
		return 0
	case b.columns <= wordCells && b.rows <= wordCells:
		return b.longestInOneTile()
	case kernel.Active == kernel.Portable || kernel.Active == kernel.SIMD128:
		return b.longestSegment(true) // tiles pay only with several rows in a register
	}
	best := 1
	for top := 0; top == 0 || top+longestInTiles < b.rows; top += kernel.MaxTileRows - longestInTiles {
		ahead := b.words[min(top+kernel.MaxTileRows, b.rows)*b.stride:]
		for left := 0; left == 0 || left+longestInTiles < b.columns; left += wordCells - longestInTiles {
			// A tile's rows lie far apart, so no CPU would fetch the next ones by itself.
			const wordsFetched = 8
			for n := kernel.MaxTileRows * 2 / 3; n > 0 && len(ahead) >= wordsFetched; n, ahead = n-wordsFetched, ahead[wordsFetched:] {
				kernel.Prefetch((*[128]byte)(unsafe.Pointer(&ahead[0])))
			}
			if best = b.longestInTile(Pos{top, left}, best); best >= longestInTiles {
				return b.longestSegment(true) // which gets faster as lines get longer
			}
		}
	}
	return best
}

func (b *Board) longestInTile(corner Pos, best int) int {
	return kernel.Active.LongestLine(&kernel.Tile{
		Words: b.words[corner.Row*b.stride+corner.Column/wordCells:], Rows: min(kernel.MaxTileRows, b.rows-corner.Row), Stride: b.stride,
		Shift: uint(corner.Column % wordCells), Cells: firstCells(b.columns - corner.Column),
	}, best)
}

// longestInOneTile starts from a length that nearly every board of some size beats,
// since each new record costs a mispredicted branch.
func (b *Board) longestInOneTile() int {
	const someSize, usual = 1024, 6
	if b.rows*b.columns >= someSize {
		if best := b.longestInTile(Pos{}, usual); best > usual {
			return best
		}
	}
	return b.longestInTile(Pos{}, 1)
}
