package picture

import (
	"image/color"
	"math"
)

// Pictures are laid out in units in which a cell is cellSize wide, with y
// growing downward.
const cellSize = 40

type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) toward(q point, part float64) point {
	return point{p.x + (q.x-p.x)*part, p.y + (q.y-p.y)*part}
}

// A segment is an SVG path command: M or L with one point, Q with two, C with three.
type segment struct {
	command byte
	points  []point
}

// A path is a list of closed contours. One that runs against the contour
// around it cuts a hole.
type path []segment

func (p path) to(command byte, points ...point) path { return append(p, segment{command, points}) }

func (p path) mapped(f func(point) point) path {
	result := make(path, len(p))
	for i, s := range p {
		points := make([]point, len(s.points))
		for j, at := range s.points {
			points[j] = f(at)
		}
		result[i] = segment{s.command, points}
	}
	return result
}

func (p path) shifted(x, y float64) path {
	return p.mapped(func(at point) point { return at.plus(x, y) })
}

func (p path) scaled(x, y float64) path {
	return p.mapped(func(at point) point { return point{at.x * x, at.y * y} })
}

func (p path) rotated(degrees float64) path {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return p.mapped(func(at point) point { return point{at.x*cos - at.y*sin, at.x*sin + at.y*cos} })
}

// without cuts a hole in the shape of a path that is symmetric about x = 0.
func (p path) without(hole path) path { return append(p, hole.scaled(-1, 1)...) }

// circular is how far along the tangent a cubic's handles lie in a quarter circle.
const circular = 0.5523

// blob is an ellipse about the origin, squarer the more bulge exceeds circular.
func blob(rx, ry, bulge float64) path {
	kx, ky := rx*bulge, ry*bulge
	return path{}.to('M', point{0, -ry}).
		to('C', point{kx, -ry}, point{rx, -ky}, point{rx, 0}).
		to('C', point{rx, ky}, point{kx, ry}, point{0, ry}).
		to('C', point{-kx, ry}, point{-rx, ky}, point{-rx, 0}).
		to('C', point{-rx, -ky}, point{-kx, -ry}, point{0, -ry})
}

func ellipse(rx, ry float64) path { return blob(rx, ry, circular) }

// polygon rounds each corner off, starting a distance before it.
func polygon(rounding float64, corners ...point) path {
	var p path
	command := byte('M')
	for i, corner := range corners {
		beside := func(j int) point {
			other := corners[j%len(corners)]
			return corner.toward(other, min(0.5, rounding/math.Hypot(other.x-corner.x, other.y-corner.y)))
		}
		in, out := beside(i+len(corners)-1), beside(i+1)
		p = p.to(command, in).to('C', in.toward(corner, circular), out.toward(corner, circular), out)
		command = 'L'
	}
	return p
}

// roundedBox is centered on the origin.
func roundedBox(width, height, radius float64) path {
	x, y := width/2, height/2
	return polygon(radius, point{-x, -y}, point{x, -y}, point{x, y}, point{-x, y})
}

// A shape is a filled path.
type shape struct {
	path path
	fill gradient
}

// A gradient runs from the top down, through two or more stops. With one stop
// it is a flat color.
type gradient []stop

type stop struct {
	y     float64
	color color.NRGBA
}

func flat(c color.NRGBA) gradient { return gradient{{0, c}} }

func (g gradient) at(y float64) color.NRGBA {
	if y <= g[0].y {
		return g[0].color
	}
	for i, next := range g[1:] {
		if y < next.y {
			return mix(g[i].color, next.color, (y-g[i].y)/(next.y-g[i].y))
		}
	}
	return g[len(g)-1].color
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func mix(a, b color.NRGBA, part float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A)*opacity + 0.5)
	return c
}
