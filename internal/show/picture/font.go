package picture

import (
	_ "embed"
	"image/color"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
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

// These have what the Go fonts lack. See fonts/README.md.
var (
	//go:embed fonts/NotoSansCJK-subset.otf
	cjkFont []byte
	//go:embed fonts/NotoEmoji-subset.ttf
	emojiFont []byte
)

type faces struct{ regular, bold, cjk, emoji *sfnt.Font }

var parsed struct {
	sync.Once
	faces
}

// fonts parses nothing before the first picture.
// It is no sync.OnceValue, which would link the fonts into programs that never draw.
func fonts() faces {
	parsed.Do(func() {
		parsed.faces = faces{must(sfnt.Parse(goregular.TTF)), must(sfnt.Parse(gobold.TTF)), must(sfnt.Parse(cjkFont)), must(sfnt.Parse(emojiFont))}
	})
	return parsed.faces
}

// find returns the first font that has a character. The index is 0 if none has.
func find(key glyphKey) (face *sfnt.Font, index sfnt.GlyphIndex) {
	if face = fonts().regular; key.bold {
		face = fonts().bold
	}
	for _, face = range []*sfnt.Font{face, fonts().cjk, fonts().emoji} {
		if index = must(face.GlyphIndex(nil, key.char)); index != 0 {
			break
		}
	}
	return face, index
}

// drawable leaves out what only changes the character before it, and puts a box for one that no font has.
func drawable(text string) string {
	return strings.Map(func(char rune) rune {
		bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(char)))
		for _, char := range []rune{char, bare} {
			if _, index := find(glyphKey{char: char}); index != 0 {
				return char
			}
		}
		if unicode.In(char, unicode.Mn, unicode.Me, unicode.Cf, unicode.Sk) {
			return -1
		}
		return '□'
	}, norm.NFC.String(text))
}

// glyphs holds those used so far, by glyphKey.
var glyphs sync.Map

func loadGlyph(key glyphKey) glyph {
	if g, ok := glyphs.Load(key); ok {
		return g.(glyph)
	}
	face, index := find(key)
	g := glyph{advance: float64(must(face.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)).Round())}
	for _, s := range must(face.LoadGlyph(nil, index, fixed.I(em), nil)) {
		points := make([]point, [...]int{1, 1, 2, 3}[s.Op])
		for i := range points {
			points[i] = point{float64(s.Args[i].X.Round()), float64(s.Args[i].Y.Round())}
		}
		g.outline = g.outline.to("MLQC"[s.Op], points...)
	}
	if key.bold && face == fonts().cjk { // striking twice saves a second font
		g.outline = append(g.outline.shifted(-18, 8), g.outline.shifted(18, -8)...)
	}
	glyphs.Store(key, g)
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
