package picture

import (
	"image/color"
	"math"

	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// A tone is how a tile is lit.
type tone uint8

const (
	normalTone tone = iota
	dimTone         // in the background of the story
	flashTone       // about to pop
)

// A finish is the colors of a tile, from its brightest to its letter's.
type finish struct{ gloss, light, base, dark, letter color.NRGBA }

func finishOf(h scene.Hue, t tone) finish {
	colors := [...][4]uint32{
		scene.Red:    {0xff8a8a, 0xf7485a, 0xc81e40, 0x5a0619},
		scene.Green:  {0x8df09a, 0x3ccb62, 0x1a9a4c, 0x053b1b},
		scene.Blue:   {0x86c2ff, 0x3f8cfb, 0x2560d8, 0x081c58},
		scene.Yellow: {0xfff08c, 0xffcf33, 0xec9d12, 0x5c3700},
		scene.Purple: {0xdba6ff, 0xb264f5, 0x8738d6, 0x2f0a5c},
		scene.Gray:   {0xd8deee, 0xaab3cc, 0x7b85a5, 0x353c57},
		scene.Steel:  {0xb9e3ea, 0x76a9b8, 0x4a7488, 0x0f2a38},
	}[h]
	lit := func(c color.NRGBA) color.NRGBA {
		switch t {
		case dimTone:
			// Toward the tile's own darkest color first, or yellow would turn gray.
			return mix(mix(c, rgb(colors[3]), 0.24), wellColor, 0.12)
		case flashTone:
			return mix(c, white, 0.5)
		}
		return c
	}
	return finish{lit(white), lit(rgb(colors[0])), lit(rgb(colors[1])), lit(rgb(colors[2])), rgb(colors[3])}
}

// skin shades a puyo whose center is at y = 0, and the one below it. The
// shading repeats every cell, so that joined puyos show no seam.
func (f finish) skin() gradient {
	var g gradient
	for _, y := range [...]float64{0, cellSize} {
		g = append(g, stop{y - 20, f.base}, stop{y - 11, mix(f.base, f.light, 0.7)}, stop{y + 1, f.base}, stop{y + 13, f.dark})
	}
	return append(g, stop{cellSize + 20, f.base})
}

// emblem is the letter on a tile, pressed into it.
func (f finish) emblem(letter byte, size, y float64) []shape {
	l := label{string(rune(letter)), pen{size: size, bold: true}}
	at := l.centered(point{0, y})
	outline := l.outline().shifted(at.x, at.y)
	return []shape{{outline.shifted(0, 1), flat(faded(f.light, 0.7))}, {outline, flat(f.letter)}}
}

const (
	puyoRadius = 18
	puyoBulge  = 0.6
	haloWidth  = 2.4
)

// A puyoTile is one puyo, about its center.
type puyoTile struct {
	letter byte
	tone   tone
}

func (p puyoTile) shapes() []shape {
	f := finishOf(scene.HueOf(rules.Tsu, p.letter), p.tone)
	if p.letter == scene.HardGarbage { // a cut block, within the circle that a halo outlines
		block := regularPolygon(8, 17.6, 1.5).rotated(22.5)
		return append([]shape{
			{block, gradient{{-16, f.gloss}, {-6, f.light}, {16, f.dark}}},
			{roundedBox(22, 22, 3), gradient{{-11, f.base}, {11, f.light}}},
		}, f.emblem(p.letter, 17, 0)...)
	}
	if p.letter == scene.Garbage {
		return append([]shape{
			{ellipse(16, 16), gradient{{-16, f.light}, {0, f.base}, {16, f.dark}}},
			{ellipse(4.5, 2.2).rotated(-38).shifted(-7.5, -9), flat(faded(f.gloss, 0.85))},
		}, f.emblem(scene.Garbage, 17, 0.5)...)
	}
	return append([]shape{
		{blob(puyoRadius, puyoRadius-0.5, puyoBulge), f.skin()},
		{ellipse(12, 7).shifted(0, -8.5), gradient{{-15.5, faded(f.gloss, 0.55)}, {-2, faded(f.gloss, 0)}}},
		{ellipse(4.2, 2.1).rotated(-40).shifted(-9.6, -9.8), flat(faded(f.gloss, 0.92))},
	}, f.emblem(p.letter, 20, 1)...)
}

// A neck joins a puyo to the one on its right, or below it.
type neck struct {
	puyoTile
	down bool
}

func (n neck) shapes() []shape {
	return []shape{{neckOutline(n.down, 0), finishOf(scene.HueOf(rules.Tsu, n.letter), n.tone).skin()}}
}

func neckOutline(down bool, grown float64) path {
	const start = 12
	edge, waist := 13.4+grown*1.3, 9.4+grown*0.9
	p := path{}.to('M', point{start, -edge}).
		to('C', point{17, -waist}, point{cellSize - 17, -waist}, point{cellSize - start, -edge}).
		to('L', point{cellSize - start, edge}).
		to('C', point{cellSize - 17, waist}, point{17, waist}, point{start, edge})
	if down {
		return p.rotated(90)
	}
	return p
}

// A halo lies behind a marked puyo and its necks, and shows as their outline.
type halo struct {
	garbage, right, down bool
	color                color.NRGBA
}

func (h halo) shapes() []shape {
	body := blob(puyoRadius+haloWidth, puyoRadius-0.5+haloWidth, puyoBulge)
	if h.garbage {
		body = ellipse(16+haloWidth, 16+haloWidth)
	}
	shapes := []shape{{body, flat(h.color)}}
	if h.right {
		shapes = append(shapes, shape{neckOutline(false, haloWidth), flat(h.color)})
	}
	if h.down {
		shapes = append(shapes, shape{neckOutline(true, haloWidth), flat(h.color)})
	}
	return shapes
}

// A candyTile is one candy, about its center. Each color has its own outline.
type candyTile struct {
	letter byte
	tone   tone
}

func (c candyTile) shapes() []shape {
	h := scene.HueOf(rules.Candy, c.letter)
	f := finishOf(h, c.tone)
	outline := ellipse(16, 15.5)
	switch h {
	case scene.Blue:
		outline = roundedBox(29, 28, 7)
	case scene.Green:
		outline = regularPolygon(6, 18, 3.5).scaled(0.98, 0.96)
	case scene.Yellow:
		outline = regularPolygon(4, 20, 6.5).scaled(1, 0.96)
	}
	outline = outline.shifted(0, -1)
	return append([]shape{
		{outline.shifted(0, 2.2), flat(mix(f.dark, f.letter, 0.55))},
		{outline, gradient{{-16, f.light}, {-3, f.base}, {15, f.dark}}},
		{outline.scaled(0.78, 0.78).shifted(0, -1.2), gradient{{-14, faded(f.gloss, 0.6)}, {0, faded(f.gloss, 0)}}},
		{ellipse(3.2, 1.5).rotated(-42).shifted(-7.2, -8.6), flat(faded(f.gloss, 0.9))},
	}, f.emblem(c.letter, 16.5, -0.5)...)
}

// regularPolygon has a corner on the right.
func regularPolygon(sides int, radius, rounding float64) path {
	corners := make([]point, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = point{radius * cos, radius * sin}
	}
	return polygon(rounding, corners...)
}

// A swapSign is a two-headed arrow on the border of two swapped candies.
type swapSign struct{ down bool }

func (s swapSign) shapes() []shape {
	arrow := polygon(0.3, point{-6.2, 0}, point{-2, -3.8}, point{-2, -1.1}, point{2, -1.1}, point{2, -3.8},
		point{6.2, 0}, point{2, 3.8}, point{2, 1.1}, point{-2, 1.1}, point{-2, 3.8})
	if s.down {
		arrow = arrow.rotated(90)
	}
	return []shape{{ellipse(9.5, 9.5), flat(pageColor)}, {ellipse(8, 8), flat(accentColor)}, {arrow, flat(pageColor)}}
}

// A burst is the ring of drops that a popping puyo leaves.
type burst struct {
	hue    scene.Hue
	spread float64 // from 0 to 1
}

func (b burst) shapes() []shape {
	const drops = 6
	var ring path
	radius := 4.6 - 3.4*b.spread
	for i := range drops {
		ring = append(ring, ellipse(radius, radius).shifted(11+15*math.Sqrt(b.spread), 0).rotated(float64(15+i*360/drops))...)
	}
	return []shape{{ring, flat(finishOf(b.hue, normalTone).light)}}
}
