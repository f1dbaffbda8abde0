package site

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
)

// A shape is an element of icon.svg, which may hold only circles, rectangles and groups.
type shape struct {
	XMLName xml.Name
	X       float64 `xml:"x,attr"`
	Y       float64 `xml:"y,attr"`
	Width   float64 `xml:"width,attr"`
	Height  float64 `xml:"height,attr"`
	CX      float64 `xml:"cx,attr"`
	CY      float64 `xml:"cy,attr"`
	R       float64 `xml:"r,attr"`
	Fill    string  `xml:"fill,attr"`
	Shapes  []shape `xml:",any"`
}

// addIcons draws icon.svg for home screens, some of which take only PNG. Its
// first shape, the plate, fills the square, and the rest keep clear of the
// edges, since each phone cuts out an outline of its own.
func (f files) addIcons() error {
	var icon shape
	if err := xml.Unmarshal(f["icon.svg"], &icon); err != nil {
		return fmt.Errorf("icon.svg: %w", err)
	}
	side := icon.Shapes[0].Width
	view := side * 1.5
	icon.Shapes[0].X, icon.Shapes[0].Y, icon.Shapes[0].Width, icon.Shapes[0].Height = -view, -view, 3*view, 3*view
	for _, pixels := range []int{192, 512} {
		canvas := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
		var encoded bytes.Buffer
		if err := cmp.Or(icon.paint(canvas, (side-view)/2, view/float64(pixels)), png.Encode(&encoded, canvas)); err != nil {
			return err
		}
		f[fmt.Sprintf("icon-%d.png", pixels)] = encoded.Bytes()
	}
	return nil
}

// paint draws on a canvas whose corner is at (origin, origin), and whose pixels are unit wide.
func (s shape) paint(canvas *image.RGBA, origin, unit float64) error {
	for _, member := range s.Shapes {
		member.Fill = cmp.Or(member.Fill, s.Fill)
		if err := member.paint(canvas, origin, unit); err != nil {
			return err
		}
	}
	if len(s.Shapes) > 0 {
		return nil
	}
	fill := color.RGBA{255, 255, 255, 255}
	_, err := fmt.Sscanf(s.Fill, "#%2x%2x%2x", &fill.R, &fill.G, &fill.B)
	if s.Fill == "#fff" {
		fill, err = color.RGBA{255, 255, 255, 255}, nil
	}
	if err != nil || s.XMLName.Local != "circle" && s.XMLName.Local != "rect" {
		return fmt.Errorf("icon.svg: can't draw a <%s> filled with %q", s.XMLName.Local, s.Fill)
	}
	mask := image.NewAlpha(canvas.Rect)
	for i := range mask.Pix {
		x, y := origin+(float64(i%mask.Stride)+0.5)*unit, origin+(float64(i/mask.Stride)+0.5)*unit
		mask.Pix[i] = uint8(255 * min(max(0.5-s.distance(x, y)/unit, 0), 1))
	}
	draw.DrawMask(canvas, canvas.Rect, image.NewUniform(fill), image.Point{}, mask, image.Point{}, draw.Over)
	return nil
}

// distance is how far a point lies outside the shape; inside, it is negative.
func (s shape) distance(x, y float64) float64 {
	if s.XMLName.Local == "circle" {
		return math.Hypot(x-s.CX, y-s.CY) - s.R
	}
	return max(s.X-x, x-s.X-s.Width, s.Y-y, y-s.Y-s.Height)
}
