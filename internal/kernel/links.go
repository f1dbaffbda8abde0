package kernel

// Links has the visible colored cells that match another one nearby.
type Links struct {
	Below, East          Plane
	SouthEast, NorthEast Plane
}

func linksPortable(l *Links, f *Field) {
	colored := f.Colored().And(Visible())
	a, b, c := f.planes[0], f.planes[1], f.planes[2]
	l.Below = colored.Without(a.Xor(a.Up()).Or(b.Xor(b.Up())).Or(c.Xor(c.Up())))
	p, q, r := a.West(), b.West(), c.West()
	l.East = colored.Without(a.Xor(p).Or(b.Xor(q)).Or(c.Xor(r)))
	l.SouthEast = colored.Without(a.Xor(p.Up()).Or(b.Xor(q.Up())).Or(c.Xor(r.Up())))
	l.NorthEast = colored.Without(a.Xor(p.Down()).Or(b.Xor(q.Down())).Or(c.Xor(r.Down())))
}

// Find sets l to the links of a field.
func (l *Links) Find(f *Field) { linksPortable(l, f) }

// Groups counts the groups of two and of three, where none is larger.
func (l *Links) Groups() (pairs, triples int) {
	above, west := l.Below.Down(), l.East.East()
	middles := l.Below.And(above).Or(l.East.And(west)).Or(l.Below.Or(above).And(l.East.Or(west)))
	triples = middles.Count()
	return l.Below.Count() + l.East.Count() - 2*triples, triples
}
