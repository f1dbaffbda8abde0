package draw

import (
	"errors"
	"fmt"
	"image/color"
)

// ErrTooLarge is the cause when a scene has more panels than a picture may.
var ErrTooLarge = errors.New("too long to draw")

// MaxPanels bounds the time and memory that a picture takes. A move, a step
// and the result are one panel each.
const MaxPanels = 300

func (s Scene) checkSize() error {
	switch n := len(s.stills()); {
	case n == 0:
		return errors.New("nothing to draw")
	case n > MaxPanels:
		return fmt.Errorf("%w: %d moves and steps, and a picture holds at most %d", ErrTooLarge, n-1, MaxPanels-1)
	}
	return nil
}

// A picture is a list of things to paint, in order, over the page color.
type picture struct {
	width, height float64
	items         []item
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
