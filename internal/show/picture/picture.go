// Package picture shows a scene as SVG, PNG or GIF. It lays the scene out as a
// list of figures, which each format then writes in its own way.
package picture

import (
	"context"
	"image/color"
	"io"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// An Encoder is [SVG], [PNG] or [GIF]. It stops soon after its context ends.
type Encoder func(ctx context.Context, w io.Writer, scene scene.Scene, language message.Language) error

// MaxPanels bounds the time and memory that a picture takes. A move, a step
// and the result are one panel each.
const MaxPanels = 300

// ErrTooLarge matches the error for a scene with more panels than that.
var ErrTooLarge error = &message.Message{ID: "draw.too-long"}

// A story is a scene in one language.
type story struct {
	scene.Scene
	voice message.Voice
}

func newStory(scene scene.Scene, language message.Language) (story, error) {
	switch n := len(scene.Stills()); {
	case n == 0:
		return story{}, message.New("draw.nothing")
	case n > MaxPanels:
		return story{}, message.New("draw.too-long", "panels", n-1, "most", MaxPanels-1)
	}
	return story{scene, message.Voice{Language: language}}, nil
}

// say joins sentences, with the spaces that their language has.
func (p *picture) say(sentences ...*message.Message) string {
	var words []string
	for _, sentence := range sentences {
		words = append(words, p.voice.Say(sentence))
	}
	if p.voice.Language == message.Japanese {
		return strings.Join(words, "")
	}
	return strings.Join(words, " ")
}

// A picture is a list of things to paint, in order, over the page color.
type picture struct {
	width, height float64
	items         []item
	voice         message.Voice
}

// An item is one use of a figure.
type item struct {
	figure figure
	at     point // where the figure's origin goes
	scale  float64
}

// A figure is something drawn often. Its type must be comparable: a format
// prepares each distinct figure once, and then stamps it.
type figure interface{ shapes() []shape }

func (p *picture) add(f figure, at point) { p.addScaled(f, at, 1) }

func (p *picture) addScaled(f figure, at point, scale float64) {
	p.items = append(p.items, item{f, at, scale})
}

// addBox adds a box by its top left corner.
func (p *picture) addBox(b box, corner point) { p.add(b, corner.plus(b.width/2, b.height/2)) }

// A box is a rounded rectangle about its center, filled unless it has a border.
type box struct {
	width, height, radius, border float64
	color                         color.NRGBA
}

func (b box) shapes() []shape {
	outline := roundedBox(b.width, b.height, b.radius)
	if b.border > 0 {
		outline = outline.without(roundedBox(b.width-2*b.border, b.height-2*b.border, b.radius-b.border))
	}
	return []shape{{outline, flat(b.color)}}
}

// The colors of everything but tiles.
var (
	pageColor   = color.NRGBA{0x15, 0x19, 0x2b, 255}
	wellColor   = color.NRGBA{0x22, 0x28, 0x43, 255}
	cardColor   = color.NRGBA{0x20, 0x26, 0x40, 255}
	hiddenColor = color.NRGBA{0x1a, 0x1f, 0x35, 255}
	dotColor    = color.NRGBA{0x36, 0x3e, 0x63, 255}
	plateColor  = color.NRGBA{0x45, 0x4f, 0x80, 255}
	mutedColor  = color.NRGBA{0xa3, 0xac, 0xcf, 255}
	inkColor    = color.NRGBA{0xf3, 0xf5, 0xff, 255}
	accentColor = color.NRGBA{0x6f, 0xe6, 0xf2, 255}
	goodColor   = color.NRGBA{0x7b, 0xe8, 0xa4, 255}
	badColor    = color.NRGBA{0xff, 0x9c, 0x9c, 255}
	white       = color.NRGBA{255, 255, 255, 255}
)
