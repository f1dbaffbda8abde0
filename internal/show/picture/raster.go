package picture

import (
	"context"
	"image"
	imagedraw "image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// pixelBudget is the largest sheet drawn at zoom 1. The budget shrinks as the
// zoom grows, since sharpness beyond that is a luxury.
const pixelBudget = 12 << 20

// PNG writes the scene as one sheet.
func PNG(ctx context.Context, w io.Writer, scene scene.Scene, language message.Language) error {
	s, err := newStory(scene, language)
	if err != nil {
		return err
	}
	sheet := s.sheet()
	p := newPainter(sheet, pngZoom(sheet))
	const band = 512 // rows painted between two looks at the context
	for y := 0; y < p.canvas.Rect.Dy(); y += band {
		if err := ctx.Err(); err != nil {
			return err
		}
		p.paint(sheet, image.Rect(0, y, p.canvas.Rect.Dx(), y+band).Intersect(p.canvas.Rect))
	}
	return png.Encode(stoppingWriter{ctx, w}, p.canvas)
}

// A stoppingWriter fails once its context has ended, which stops an encoder that takes none.
type stoppingWriter struct {
	ctx context.Context
	out io.Writer
}

func (w stoppingWriter) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(data)
}

// pngZoom is in pixels a unit. Each choice gives a cell a whole number of pixels.
func pngZoom(sheet picture) float64 {
	for _, zoom := range [...]float64{2, 1.5, 1, 0.75} {
		if sheet.width*sheet.height*zoom*zoom <= pixelBudget/zoom {
			return zoom
		}
	}
	return 0.5
}

// A painter turns pictures of one size into pixels.
type painter struct {
	canvas     *image.RGBA
	zoom       float64
	stamps     map[stampKey]*image.RGBA
	rasterizer vector.Rasterizer
}

type stampKey struct {
	figure figure
	scale  float64
}

func newPainter(size picture, zoom float64) *painter {
	bounds := image.Rect(0, 0, int(math.Ceil(size.width*zoom)), int(math.Ceil(size.height*zoom)))
	return &painter{canvas: image.NewRGBA(bounds), zoom: zoom, stamps: map[stampKey]*image.RGBA{}}
}

// paint redraws one area of the canvas.
func (p *painter) paint(pic picture, area image.Rectangle) {
	imagedraw.Draw(p.canvas, area, image.NewUniform(pageColor), image.Point{}, imagedraw.Src)
	for _, it := range pic.items {
		stamp, origin := p.locate(it)
		visible := stamp.Rect.Add(origin).Intersect(area)
		for y := visible.Min.Y; y < visible.Max.Y; y++ {
			source := stamp.Pix[stamp.PixOffset(visible.Min.X-origin.X, y-origin.Y):]
			overlay(p.canvas.Pix[p.canvas.PixOffset(visible.Min.X, y):], source[:4*visible.Dx()])
		}
	}
}

// overlay is image/draw's Over for a row of pixels, but quick on the clear and
// the opaque ones that make up most of a stamp.
func overlay(canvas, source []byte) {
	for i := 0; i+4 <= len(source); i += 4 {
		under, over := (*[4]byte)(canvas[i:]), (*[4]byte)(source[i:])
		switch alpha := uint32(over[3]); alpha {
		case 0:
		case 255:
			*under = *over
		default:
			for channel, value := range over {
				under[channel] = value + uint8((uint32(under[channel])*(255-alpha)+127)/255)
			}
		}
	}
}

// locate returns an item's pixels, and where on the canvas their origin goes.
func (p *painter) locate(it item) (*image.RGBA, image.Point) {
	key := stampKey{it.figure, it.scale}
	stamp, ok := p.stamps[key]
	if !ok {
		stamp = p.rasterize(it.figure.shapes(), it.scale*p.zoom)
		p.stamps[key] = stamp
	}
	return stamp, image.Pt(int(math.Round(it.at.x*p.zoom)), int(math.Round(it.at.y*p.zoom)))
}

func (p *painter) rasterize(shapes []shape, scale float64) *image.RGBA {
	var bounds image.Rectangle
	for _, s := range shapes {
		bounds = bounds.Union(pixelBounds(s.path, scale))
	}
	stamp := image.NewRGBA(bounds)
	for _, s := range shapes {
		coverage := p.cover(s.path, scale)
		for y := coverage.Rect.Min.Y; y < coverage.Rect.Max.Y; y++ {
			row := image.Rect(coverage.Rect.Min.X, y, coverage.Rect.Max.X, y+1)
			paint := image.NewUniform(s.fill.at((float64(y) + 0.5) / scale))
			imagedraw.DrawMask(stamp, row, paint, image.Point{}, coverage, row.Min, imagedraw.Over)
		}
	}
	return stamp
}

// cover returns how much of each pixel lies within a path.
func (p *painter) cover(outline path, scale float64) *image.Alpha {
	coverage := image.NewAlpha(pixelBounds(outline, scale))
	if coverage.Rect.Empty() {
		return coverage
	}
	r := &p.rasterizer
	r.Reset(coverage.Rect.Dx(), coverage.Rect.Dy())
	r.DrawOp = imagedraw.Src
	for _, s := range outline {
		var x, y [3]float32
		for i, at := range s.points {
			x[i], y[i] = float32(at.x*scale)-float32(coverage.Rect.Min.X), float32(at.y*scale)-float32(coverage.Rect.Min.Y)
		}
		switch s.command {
		case 'M':
			r.ClosePath()
			r.MoveTo(x[0], y[0])
		case 'L':
			r.LineTo(x[0], y[0])
		case 'Q':
			r.QuadTo(x[0], y[0], x[1], y[1])
		case 'C':
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.ClosePath()
	r.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	return coverage
}

// pixelBounds holds a path, since a curve stays within its control points.
func pixelBounds(outline path, scale float64) image.Rectangle {
	var bounds image.Rectangle
	for _, s := range outline {
		for _, at := range s.points {
			x, y := int(math.Floor(at.x*scale)), int(math.Floor(at.y*scale))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}
