package kernel

// spawnColumn is where a pair appears, and where a full column ends the game.
const spawnColumn = 2

// Dead reports whether the cell where pairs appear is among the filled ones.
func Dead(filled Plane) bool { return !filled.And(CellAt(spawnColumn, VisibleRows-1)).IsEmpty() }

// Reach returns, one bit a column, where a pair can be steered over a field
// with these filled cells, and which columns are low enough for a pivot that
// lies on its second puyo.
func Reach(filled Plane) (open, low uint) {
	var stepStones, walls, towers uint
	for x := range Columns {
		switch filled.Height(x) {
		case VisibleRows - 1:
			stepStones |= 1 << x
		case VisibleRows:
			walls |= 1 << x
		case Rows:
			towers |= 1 << x
		}
	}
	tall := walls | towers
	open = walk(tall)
	// A floor kick off a column of eleven, or a flip between two walls, lifts the pair by one row.
	const bothSides = 1<<(spawnColumn-1) | 1<<(spawnColumn+1)
	if open&stepStones != 0 || open != 0 && tall&bothSides == bothSides {
		open = walk(towers)
	}
	return open, ^tall & (1<<Columns - 1)
}

// walk returns the columns passed on the way from the spawn column to the nearest blocked ones.
func walk(blocked uint) (open uint) {
	for x := spawnColumn; x >= 0 && blocked>>x&1 == 0; x-- {
		open |= 1 << x
	}
	for x := spawnColumn; x < Columns && blocked>>x&1 == 0; x++ {
		open |= 1 << x
	}
	return open
}
