package draw

import (
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A pen is a style of text in a picture.
type pen struct {
	size  float64
	bold  bool
	color color.NRGBA
}

// A label is one line of text. Its origin is the left end of the baseline.
type label struct {
	text string
	pen
}

// em is the size at which glyphs are kept.
const em = 1000

// capHeight is the height of capitals and digits, as a part of the size.
const capHeight = 0.72

type glyphKey struct {
	char rune
	bold bool
}

type glyph struct {
	outline path
	advance float64
}

// fonts holds the glyphs used so far. Nothing is parsed before the first picture.
var fonts struct {
	sync.Mutex
	regular, bold *sfnt.Font
	glyphs        map[glyphKey]glyph
}

func loadGlyph(key glyphKey) glyph {
	fonts.Lock()
	defer fonts.Unlock()
	if g, ok := fonts.glyphs[key]; ok {
		return g
	}
	if fonts.glyphs == nil {
		fonts.regular, fonts.bold = must(sfnt.Parse(goregular.TTF)), must(sfnt.Parse(gobold.TTF))
		fonts.glyphs = map[glyphKey]glyph{}
	}
	face := fonts.regular
	if key.bold {
		face = fonts.bold
	}
	index := must(face.GlyphIndex(nil, key.char))
	g := glyph{advance: float64(must(face.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)).Round())}
	for _, s := range must(face.LoadGlyph(nil, index, fixed.I(em), nil)) {
		points := make([]point, [...]int{1, 1, 2, 3}[s.Op])
		for i := range points {
			points[i] = point{float64(s.Args[i].X.Round()), float64(s.Args[i].Y.Round())}
		}
		g.outline = g.outline.to("MLQC"[s.Op], points...)
	}
	fonts.glyphs[key] = g
	return g
}

// must is for calls on the embedded fonts, which no input can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// glyphs calls f with each glyph and its distance from the origin at size em.
func (l label) glyphs(f func(key glyphKey, g glyph, x float64)) {
	x := 0.0
	for _, char := range l.text {
		key := glyphKey{char, l.bold}
		g := loadGlyph(key)
		f(key, g, x)
		x += g.advance
	}
}

func (l label) width() float64 {
	var end float64
	l.glyphs(func(_ glyphKey, g glyph, x float64) { end = x + g.advance })
	return end * l.size / em
}

func (l label) outline() path {
	var outline path
	l.glyphs(func(_ glyphKey, g glyph, x float64) { outline = append(outline, g.outline.shifted(x, 0)...) })
	return outline.scaled(l.size/em, l.size/em)
}

func (l label) shapes() []shape { return []shape{{l.outline(), flat(l.color)}} }

// centered returns where the origin goes to center a label on a point.
func (l label) centered(on point) point { return on.plus(-l.width()/2, l.size*capHeight/2) }
