package kernel

// Popping returns the cells that are in a visible group of four or more.
//
// No flood fill is needed. Call a cell a seed if it has three matching
// neighbors, or if it has two and matches another cell that has two. A cell is
// in a group of four exactly when it is a seed or matches a neighboring seed.
func (f *Field) Popping() Plane {
	a, b, c := f.planes[0], f.planes[1], f.planes[2]
	colored := b.Or(c).And(Visible())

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

// withGarbage adds to popping cells the visible garbage that they touch.
func (f *Field) withGarbage(popping Plane) Plane {
	return popping.Or(popping.around().And(f.planes[0].Without(f.Colored())).And(Visible()))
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
	for chains := 0; ; chains++ {
		popping := f.Popping()
		if popping.IsEmpty() {
			return chains
		}
		f.Clear(f.withGarbage(popping))
		f.Settle()
	}
}

func tracePortable(f *Field, trace *Trace) int {
	for chains := 0; ; chains++ {
		popping := f.Popping()
		if popping.IsEmpty() {
			return chains
		}
		gone := f.withGarbage(popping)
		for i, p := range f.planes {
			trace[chains].planes[i] = p.And(gone)
		}
		f.Clear(gone)
		f.Settle()
	}
}

func scorePortable(f *Field) (steps, points int) {
	var trace Trace
	steps = tracePortable(f, &trace)
	for step := range steps {
		points += Rate(&trace[step], step).Points()
	}
	return steps, points
}
