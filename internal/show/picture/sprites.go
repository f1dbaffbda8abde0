package picture

import "fmt"

// A Layer is one filled outline of a sprite, about the center of a cell that is 40 units wide.
type Layer struct {
	Path string `json:"path"` // SVG path data
	Fill []Stop `json:"fill"` // a gradient from the top down, or one flat color
}

// A Stop is a gradient's color at one height.
type Stop struct {
	Y     float64 `json:"y"`
	Color string  `json:"color"` // #rrggbbaa
}

// Sprites returns the tiles of the pictures by name, such as "puyo R dim", so
// that the web page can paint the very same ones.
func Sprites() map[string][]Layer {
	figures := map[string]figure{
		"swap right":   swapSign{},
		"swap down":    swapSign{down: true},
		"halo":         halo{color: white},
		"halo right":   halo{right: true, color: white},
		"halo down":    halo{down: true, color: white},
		"halo garbage": halo{garbage: true, color: white},
	}
	for toneName, t := range map[string]tone{"normal": normalTone, "dim": dimTone, "flash": flashTone} {
		name := func(kind string, letter byte) string { return fmt.Sprintf("%s %c %s", kind, letter, toneName) }
		for _, letter := range []byte("RGBYP#H") {
			tile := puyoTile{letter, t}
			figures[name("puyo", letter)] = tile
			figures[name("right", letter)] = neck{tile, false}
			figures[name("down", letter)] = neck{tile, true}
		}
		for _, letter := range []byte("CPZY") {
			figures[name("candy", letter)] = candyTile{letter, t}
		}
	}
	sprites := make(map[string][]Layer, len(figures))
	for name, f := range figures {
		for _, s := range f.shapes() {
			sprites[name] = append(sprites[name], layerOf(s))
		}
	}
	return sprites
}

func layerOf(s shape) Layer {
	layer := Layer{Path: pathData(s.path)}
	for _, at := range s.fill {
		c := at.color
		layer.Fill = append(layer.Fill, Stop{at.y, fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)})
	}
	return layer
}
