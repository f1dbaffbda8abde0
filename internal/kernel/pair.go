package kernel

// A Pair is prepared for a search that drops it on many settled fields. The
// assembly relies on the layout of its arrays.
type Pair struct {
	// flips[i] has, for the pivot and the second puyo, what turns plane i into
	// the cells that agree with their codes in bit i.
	flips [3][2]Plane
	// stamps[i] has the pair's codes, for placement i, in every cell of their
	// columns: in the first field if the puyo lands on the column, and in the
	// second if it lands on its partner.
	stamps        [Columns * Directions][2]Field
	pivot, second Code
}

// Prepare sets the pair's colors.
func (p *Pair) Prepare(pivot, second Code) {
	*p = Pair{pivot: pivot, second: second}
	for i := range uint(len(p.flips)) {
		p.flips[i] = [2]Plane{spread(^pivot, i), spread(^second, i)}
	}
	for x := range Columns {
		stamps := p.stamps[x*Directions:]
		up, right, down, left := &stamps[0], &stamps[1], &stamps[2], &stamps[3]
		up[0].Fill(Column(x), pivot)
		up[1].Fill(Column(x), second)
		down[0], down[1] = up[1], up[0]
		right[0], left[0] = up[0], up[0]
		right[0].Fill(Column(min(x+1, Columns-1)), second)
		left[0].Fill(Column(max(x-1, 0)), second)
	}
}

// Choices returns the distinct placements that can be reached on a field.
func (p *Pair) Choices(f *Field) Placements { return Reach(f.Filled()) & Distinct(p.pivot, p.second) }

// Surface returns the lowest empty cell of each column of a settled field. A
// full column has a spare bit instead.
func (f *Field) Surface() Plane {
	p := &f.planes
	left, right := p[0].Left|p[1].Left|p[2].Left, p[0].Right|p[1].Right|p[2].Right
	return Plane{(left>>1 | floorBit*eachLane) &^ left, (right>>1 | floorBit*eachLane&twoLanes) &^ right}
}

// Place sets out to a settled field with the pair dropped on its surface.
func (p *Pair) Place(out, f *Field, surface Plane, placement uint8) {
	stamps := &p.stamps[placement]
	out.planes[0] = stamped(f.planes[0], stamps[0].planes[0], stamps[1].planes[0], surface)
	out.planes[1] = stamped(f.planes[1], stamps[0].planes[1], stamps[1].planes[1], surface)
	out.planes[2] = stamped(f.planes[2], stamps[0].planes[2], stamps[1].planes[2], surface)
}

func stamped(old, lower, upper, surface Plane) Plane {
	return Plane{
		old.Left | lower.Left&surface.Left | surface.Left>>1&upper.Left,
		old.Right | lower.Right&surface.Right | surface.Right>>1&upper.Right,
	}
}

// Triggers returns the distinct placements that start a chain on a settled field
// where nothing is ready to pop.
func (p *Pair) Triggers(f *Field) Placements {
	lower := f.Surface().And(Visible())
	if p.pivot == p.second {
		return f.doubleTriggers(p.pivot, lower)
	}
	_, _, pivot := f.joins(p.pivot)
	_, _, second := f.joins(p.second)
	return mixedTriggers(pivot, second, lower)
}

// mixedTriggers is Triggers for two colors, given the places where each would pop.
func mixedTriggers(pivot, second, lower Plane) Placements {
	upper := lower.Up().And(Visible())
	pivotLower, secondLower := pivot.And(lower).columns(), second.And(lower).columns()
	up := pivotLower | second.And(upper).columns()
	down := secondLower | pivot.And(upper).columns()
	right, left := pivotLower|secondLower>>Directions, pivotLower|secondLower<<Directions
	return (up | right<<1 | down<<2 | left<<3) & AllPlacements
}

// doubleTriggers is Triggers for one color. A lying pair pops if one of its puyos
// does alone, or if the two meet and have two others between them. They meet side
// by side, or through the one or two puyos that the higher of them lands on.
func (f *Field) doubleTriggers(color Code, lower Plane) Placements {
	one, two, three := f.joins(color)
	touching, joining := one.And(lower), two.And(lower)
	up := joining.Up().Or(lower.Up().And(two)).Or(touching.Up().And(one)).And(Visible()).columns()

	own := f.Cells(color)
	under := lower.Down().And(own)
	enough := joining.Or(joining.Down().Or(under.Down()).And(own))
	meet := enough.And(lower.West()).Or(lower.And(enough.West())).Or(touching.And(touching.West())).
		Or(under.And(joining.West())).Or(joining.And(under.West()))
	alone := three.And(lower).columns()
	return up | alone | (meet.columns()|alone|alone>>Directions)<<1&Rights
}

func placeTriggersPortable(out *[MaxPlacements]Field, f *Field, pair *Pair, choices Placements) Placements {
	triggers := choices & pair.Triggers(f)
	if triggers != 0 {
		pair.placeEach(out[:], f, f.Surface(), triggers)
	}
	return triggers
}

// placeEach is Place for each of the placements in turn, and returns their number.
func (p *Pair) placeEach(out []Field, f *Field, surface Plane, placements Placements) (n int) {
	for ; placements != 0; placements &= placements - 1 {
		to, stamps := &out[n].planes, &p.stamps[placements.Next()]
		to[0] = stamped(f.planes[0], stamps[0].planes[0], stamps[1].planes[0], surface)
		to[1] = stamped(f.planes[1], stamps[0].planes[1], stamps[1].planes[1], surface)
		to[2] = stamped(f.planes[2], stamps[0].planes[2], stamps[1].planes[2], surface)
		n++
	}
	return n
}

// joins returns the places where one more puyo of a color would join at least
// one, two and three others. It holds for the empty cells of a settled field
// whose groups have three puyos at most.
func (f *Field) joins(color Code) (one, two, three Plane) {
	cells := f.Cells(color).And(Visible())
	up, down, west, east := cells.Up(), cells.Down(), cells.West(), cells.East()
	one = up.Or(down).Or(west).Or(east)
	twoSides := up.And(down).Or(west.And(east)).Or(up.Or(down).And(west.Or(east)))

	middles := cells.And(twoSides)
	nearPair := cells.And(one).around()
	nearTriple := middles.Or(middles.around()).And(cells).around()
	return one, twoSides.Or(nearPair), nearTriple.Or(twoSides.And(nearPair)).Or(up.And(west).And(east))
}
