package picture

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// GIF writes the scene as an animation that loops.
func GIF(ctx context.Context, w io.Writer, scene scene.Scene, language message.Language) error {
	s, err := newStory(scene, language)
	if err != nil {
		return err
	}
	beats := s.beats()
	var film projector
	colors := histogram{}
	for frame := range s.frames(sample(beats)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		colors.add(film.show(frame))
	}
	film.shown = nil
	out := newGIFWriter(w, film.canvas.Rect, colors.palette())
	for frame, time := range s.frames(beats) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := out.writeFrame(film.show(frame), time); err != nil {
			return err
		}
	}
	return out.close()
}

// sample picks the beats that a palette is made from: the last one of each
// panel, so that no color is missed, and some of the rest.
func sample(beats []beat) []beat {
	stride := len(beats)/40 | 1
	var picked []beat
	for i, b := range beats {
		if i%stride == 0 || i == len(beats)-1 || beats[i+1].panel != b.panel {
			picked = append(picked, b)
		}
	}
	return picked
}

// gifZoom enlarges a small candy board.
func gifZoom(frame picture) float64 {
	if max(frame.width, frame.height) <= 500 {
		return 1.5
	}
	return 1
}

// A projector paints one frame after another, redrawing only what changed.
type projector struct {
	*painter
	shown map[item]bool
}

// show returns the part of the canvas that may differ from the previous frame.
func (p *projector) show(frame picture) *image.RGBA {
	if p.painter == nil {
		p.painter = newPainter(frame, gifZoom(frame))
	}
	var area image.Rectangle
	if p.shown == nil {
		area = p.canvas.Rect
	}
	touch := func(it item) {
		stamp, origin := p.locate(it)
		area = area.Union(stamp.Rect.Add(origin).Intersect(p.canvas.Rect))
	}
	items := make(map[item]bool, len(frame.items))
	for _, it := range frame.items {
		items[it] = true
		if !p.shown[it] {
			touch(it)
		}
	}
	for it := range p.shown {
		if !items[it] {
			touch(it)
		}
	}
	p.shown = items
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1) // a GIF frame needs a pixel
	}
	p.paint(frame, area)
	return p.canvas.SubImage(area).(*image.RGBA)
}

// A gifWriter streams frames; image/gif would keep them all in memory.
type gifWriter struct {
	out        *bufio.Writer
	palette    *palette
	screen     *image.Alpha // the palette index that each pixel shows now
	indexes    []byte
	compressed bytes.Buffer
	compressor lzw.Writer
}

func newGIFWriter(w io.Writer, bounds image.Rectangle, colors *palette) *gifWriter {
	g := &gifWriter{out: bufio.NewWriter(w), palette: colors, screen: image.NewAlpha(bounds)}
	g.out.WriteString("GIF89a")
	g.writeWords(bounds.Dx(), bounds.Dy())
	g.out.WriteString("\xf7\x00\x00") // a global table of 256 colors follows
	for _, c := range colors.colors {
		g.out.Write(c[:])
	}
	g.out.WriteString("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") // loop forever
	return g
}

// writeFrame paints a patch over the previous frame.
func (g *gifWriter) writeFrame(patch *image.RGBA, time int) error {
	area := patch.Rect
	g.out.WriteString("\x21\xf9\x04\x05") // keep the previous frame; one index is transparent
	g.writeWords(time)
	g.out.Write([]byte{transparent, 0, ','})
	g.writeWords(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	g.out.WriteString("\x00\x08") // no local table; 8-bit indexes

	g.compressed.Reset()
	g.compressor.Reset(&g.compressed, lzw.LSB, 8)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		g.compressor.Write(g.indexRow(patch, y)) // a Buffer never fails
	}
	g.compressor.Close()
	for block := range slices.Chunk(g.compressed.Bytes(), 255) {
		g.out.WriteByte(byte(len(block)))
		g.out.Write(block)
	}
	return g.out.WriteByte(0) // a bufio.Writer remembers any earlier error
}

// indexRow leaves a pixel transparent if the screen shows it already, unless
// that would break a run of one index: runs compress best.
func (g *gifWriter) indexRow(patch *image.RGBA, y int) []byte {
	pixels := patch.Pix[patch.PixOffset(patch.Rect.Min.X, y):]
	screen := g.screen.Pix[g.screen.PixOffset(patch.Rect.Min.X, y):]
	g.indexes = g.indexes[:0]
	previous := byte(transparent)
	for x := range patch.Rect.Dx() {
		index := g.palette.index(rgb24(pixels[4*x:]))
		if screen[x] == index && index != previous {
			previous = transparent
		} else {
			screen[x], previous = index, index
		}
		g.indexes = append(g.indexes, previous)
	}
	return g.indexes
}

func (g *gifWriter) writeWords(words ...int) {
	for _, word := range words {
		g.out.Write(binary.LittleEndian.AppendUint16(nil, uint16(word)))
	}
}

func (g *gifWriter) close() error {
	g.out.WriteByte(';')
	return g.out.Flush()
}
