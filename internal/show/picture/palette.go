package picture

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
)

// transparent is the palette index that stands for no color.
const transparent = 0

type rgb24 [3]uint8

// A histogram counts runs of pixels by color.
type histogram map[rgb24]int

func (h histogram) add(img *image.RGBA) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		row := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && rgb24(row[end:]) == rgb24(row[start:]) {
				end += 4
			}
			h[rgb24(row[start:])] += (end - start) / 4
		}
	}
}

// A palette is the colors of a GIF.
type palette struct {
	colors  [256]rgb24
	nearest [1 << 18]uint8 // by the top six bits of each channel; transparent until asked for
}

type swatch struct {
	color  rgb24
	pixels float64 // how many have the color, damped
}

// palette splits the colors into clusters, always the most varied one next,
// and takes the mean of each. The page and the well keep their exact colors.
func (h histogram) palette() *palette {
	var all cluster
	for _, c := range slices.SortedFunc(maps.Keys(h), func(a, b rgb24) int { return slices.Compare(a[:], b[:]) }) {
		// Damped, or flat areas would leave no colors for the edges.
		all.swatches = append(all.swatches, swatch{c, math.Pow(float64(h[c]), 0.75)})
	}
	p := &palette{}
	exact := []rgb24{{pageColor.R, pageColor.G, pageColor.B}, {pageColor.R, pageColor.G, pageColor.B}, {wellColor.R, wellColor.G, wellColor.B}}
	clusters := []cluster{all.measured()}
	for len(exact)+len(clusters) < len(p.colors) {
		widest := 0
		for i, c := range clusters {
			if c.spread > clusters[widest].spread {
				widest = i
			}
		}
		if clusters[widest].spread < 1e-3 {
			break
		}
		low, high := clusters[widest].split()
		clusters[widest] = low
		clusters = append(clusters, high)
	}
	for i, c := range clusters {
		p.colors[len(exact)+i] = rgb24{uint8(c.mean[0] + 0.5), uint8(c.mean[1] + 0.5), uint8(c.mean[2] + 0.5)}
	}
	for i, c := range exact {
		p.colors[i], p.nearest[c.bucket()] = c, uint8(i)
	}
	return p
}

type cluster struct {
	swatches []swatch
	mean     [3]float64
	spread   float64 // the squared error of all pixels along axis, the worst channel
	axis     int
}

func (c cluster) measured() cluster {
	for channel := range c.mean {
		var pixels, sum, squares float64
		for _, s := range c.swatches {
			value := float64(s.color[channel])
			pixels, sum, squares = pixels+s.pixels, sum+s.pixels*value, squares+s.pixels*value*value
		}
		c.mean[channel] = sum / pixels
		if spread := squares - sum*sum/pixels; spread > c.spread && len(c.swatches) > 1 {
			c.spread, c.axis = spread, channel
		}
	}
	return c
}

// split cuts a cluster at its mean.
func (c cluster) split() (low, high cluster) {
	slices.SortStableFunc(c.swatches, func(a, b swatch) int { return cmp.Compare(a.color[c.axis], b.color[c.axis]) })
	cut := max(1, slices.IndexFunc(c.swatches, func(s swatch) bool { return float64(s.color[c.axis]) > c.mean[c.axis] }))
	return cluster{swatches: c.swatches[:cut]}.measured(), cluster{swatches: c.swatches[cut:]}.measured()
}

func (c rgb24) bucket() int { return int(c[0]>>2)<<12 | int(c[1]>>2)<<6 | int(c[2]>>2) }

// index returns the nearest color's index, which is never transparent.
func (p *palette) index(c rgb24) uint8 {
	nearest := &p.nearest[c.bucket()]
	if *nearest == transparent {
		*nearest = p.search(c)
	}
	return *nearest
}

func (p *palette) search(c rgb24) uint8 {
	best, least := 0, math.MaxInt
	for i := transparent + 1; i < len(p.colors); i++ {
		distance := 0
		for channel, value := range p.colors[i] {
			d := int(value) - int(c[channel])
			distance += d * d
		}
		if distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
