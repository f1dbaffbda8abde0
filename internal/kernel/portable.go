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
	above, west := below.Down(), east.East()

	bothVertical, anyVertical := below.And(above), below.Or(above)
	bothSides, anySide := east.And(west), east.Or(west)
	three := bothVertical.And(anySide).Or(bothSides.And(anyVertical))
	two := bothVertical.Or(bothSides).Or(anyVertical.And(anySide))

	upper, western := two.And(two.Up()).And(below), two.And(two.West()).And(east)
	seeds := three.Or(upper).Or(upper.Down()).Or(western).Or(western.East())
	if seeds.IsEmpty() {
		return seeds
	}
	return seeds.Or(seeds.Up().And(below)).Or(seeds.Down().And(above)).
		Or(seeds.West().And(east)).Or(seeds.East().And(west))
}

// sweep returns all that vanishes with the popping cells, and turns the hard
// garbage that touches exactly one of them into plain garbage.
func (f *Field) sweep(popping Plane) (gone, softened Plane) {
	hit := popping.around().And(f.AnyGarbage()).And(Visible())
	if hard := hit.And(f.planes[1]); !hard.IsEmpty() {
		up, down, west, east := popping.Up(), popping.Down(), popping.West(), popping.East()
		softened = hard.Without(up.And(down).Or(west.And(east)).Or(up.Or(down).And(west.Or(east))))
		f.planes[1], f.planes[2] = f.planes[1].Without(softened), f.planes[2].Without(softened)
	}
	return popping.Or(hit.Without(softened)), softened
}

// Step plays one step of the chain, fall included, and reports whether anything popped.
// It sets gone to the puyos that vanished, and returns the hard garbage that softened.
func (f *Field) Step(gone *Field) (softened Plane, popped bool) {
	popping := f.Popping()
	if popping.IsEmpty() {
		return Plane{}, false
	}
	cells, softened := f.sweep(popping)
	gone.planes[0], gone.planes[1], gone.planes[2] = f.planes[0].And(cells), f.planes[1].And(cells), f.planes[2].And(cells)
	f.Clear(cells)
	f.Settle()
	return softened, true
}

// Settle lets every puyo fall as far as it can.
func (f *Field) Settle() {
	p := &f.planes
	p[0].Left, p[1].Left, p[2].Left = fall(p[0].Left, p[1].Left, p[2].Left)
	p[0].Right, p[1].Right, p[2].Right = fall(p[0].Right, p[1].Right, p[2].Right)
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

func chainsPortable(start *Field) int {
	f := *start
	garbage := !f.AnyGarbage().IsEmpty()
	for chains := 0; ; chains++ {
		gone := f.Popping()
		if gone.IsEmpty() {
			return chains
		}
		if garbage {
			gone, _ = f.sweep(gone)
		}
		f.Clear(gone)
		f.Settle()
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
