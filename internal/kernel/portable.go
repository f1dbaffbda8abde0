package kernel

// Popping returns the cells that are in a visible group of four or more.
//
// No flood fill is needed. Call a cell a seed if it has three matching
// neighbors, or if it has two and matches another cell that has two. A cell is
// in a group of four exactly when it is a seed or matches a neighboring seed.
func (f *Field) Popping() Plane {
	a, b, c := f.planes[0], f.planes[1], f.planes[2]
	colored := f.Colored().And(Visible())

	// Each mask holds the cells that match their neighbor on that side.
	below := colored.Without(a.Xor(a.Up()).Or(b.Xor(b.Up())).Or(c.Xor(c.Up())))
	east := colored.Without(a.Xor(a.West()).Or(b.Xor(b.West())).Or(c.Xor(c.West())))
	west := east.East()

	var two, seeds Plane
	two.Left, seeds.Left = columnSeeds(below.Left, west.Left, east.Left)
	two.Right, seeds.Right = columnSeeds(below.Right, west.Right, east.Right)
	western := two.And(two.West()).And(east)
	seeds = seeds.Or(western).Or(western.East())
	if seeds.IsEmpty() {
		return seeds
	}
	vertical := Plane{withMatches(seeds.Left, below.Left), withMatches(seeds.Right, below.Right)}
	return vertical.Or(seeds.West().And(east)).Or(seeds.East().And(west))
}

// columnSeeds takes the cells that match their neighbor on each side. It returns
// those that match two or more, and the seeds, except for pairs that lie side by side.
func columnSeeds(below, west, east uint64) (two, seeds uint64) {
	above := below << 1
	opposite, corner := below&above|west&east, (below|above)&(west|east)
	two = opposite | corner
	upper := two & (two >> 1) & below
	return two, opposite&corner | upper | upper<<1
}

// withMatches adds to seeds the cells that match one above or below.
func withMatches(seeds, below uint64) uint64 { return seeds | seeds>>1&below | seeds&below<<1 }

// Step plays one step of the chain, fall included, and reports whether anything popped.
// It sets gone to the puyos that vanished, and returns the hard garbage that softened.
func (f *Field) Step(gone *Field) (softened Plane, popped bool) {
	popping := f.Popping()
	if popping.IsEmpty() {
		return Plane{}, false
	}
	cells := popping
	if garbage := f.AnyGarbage(); !garbage.IsEmpty() {
		garbage = popping.around().And(garbage).And(Visible())
		if hard := garbage.And(f.planes[1]); !hard.IsEmpty() {
			softened = f.soften(hard, popping)
		}
		cells = cells.Or(garbage.Without(softened))
	}
	gone.planes[0], gone.planes[1], gone.planes[2] = f.planes[0].And(cells), f.planes[1].And(cells), f.planes[2].And(cells)
	f.collapse(cells)
	return softened, true
}

// soften takes hard garbage that is hit, and makes plain what touches only one popping cell.
func (f *Field) soften(hard, popping Plane) (softened Plane) {
	up, down, west, east := popping.Up(), popping.Down(), popping.West(), popping.East()
	softened = hard.Without(up.And(down).Or(west.And(east)).Or(up.Or(down).And(west.Or(east))))
	f.planes[1], f.planes[2] = f.planes[1].Without(softened), f.planes[2].Without(softened)
	return softened
}

// Settle lets every puyo fall as far as it can.
func (f *Field) Settle() { f.collapse(Plane{}) }

// collapse empties cells, and lets every puyo fall.
func (f *Field) collapse(gone Plane) {
	p := &f.planes
	p[0].Left, p[1].Left, p[2].Left = fall(p[0].Left&^gone.Left, p[1].Left&^gone.Left, p[2].Left&^gone.Left)
	p[0].Right, p[1].Right, p[2].Right = fall(p[0].Right&^gone.Right, p[1].Right&^gone.Right, p[2].Right&^gone.Right)
}

// fall closes the highest hole of every lane until none is left. Subtracting
// one from a lane's holes selects what lies above the highest, and adding
// those bits to themselves moves them one row down. No other hole moves.
func fall(a, b, c uint64) (_, _, _ uint64) {
	for open := holes(a | b | c); open != 0; {
		falling := open - anyInLane(open)&eachLane
		a += a & falling
		b += b & falling
		c += c & falling
		open &= falling
	}
	return a, b, c
}

// closeHole is one round of fall, which is too large to inline if it calls this.
func closeHole(a, b, c, holes uint64) (_, _, _, _ uint64) {
	falling := holes - anyInLane(holes)&eachLane
	return a + a&falling, b + b&falling, c + c&falling, holes & falling
}

func chainsPortable(start *Field) int {
	f := *start
	if !f.Hard().IsEmpty() {
		return tracePortable(&f, new(Trace))
	}
	for chains := 0; ; chains++ {
		popping := f.Popping()
		if popping.IsEmpty() {
			return chains
		}
		if garbage := f.AnyGarbage(); !garbage.IsEmpty() {
			popping = popping.Or(popping.around().And(garbage).And(Visible()))
		}
		f.collapse(popping)
	}
}

func tracePortable(f *Field, trace *Trace) int {
	for steps := range trace {
		if _, popped := f.Step(&trace[steps]); !popped {
			return steps
		}
	}
	return MaxSteps
}

func scorePortable(f *Field) (steps, points int) {
	for gone := new(Field); ; steps++ {
		softened, popped := f.Step(gone)
		if !popped {
			return steps, points
		}
		points += Rate(gone, softened, steps).Points()
	}
}
