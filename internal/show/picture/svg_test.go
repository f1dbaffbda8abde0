package picture

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/scene/scenetest"
)

type svgNode struct {
	XMLName  xml.Name
	ID       string    `xml:"id,attr"`
	Href     string    `xml:"http://www.w3.org/1999/xlink href,attr"`
	Fill     string    `xml:"fill,attr"`
	Label    string    `xml:"aria-label,attr"`
	X        float64   `xml:"x,attr"`
	Y        float64   `xml:"y,attr"`
	Text     string    `xml:",chardata"`
	Children []svgNode `xml:",any"`
}

func (n svgNode) flatten() []svgNode {
	nodes := []svgNode{n}
	for _, child := range n.Children {
		nodes = append(nodes, child.flatten()...)
	}
	return nodes
}

func parseSVG(t *testing.T, s scene.Scene) svgNode {
	t.Helper()
	var root svgNode
	if err := xml.Unmarshal(encode(t, SVG, s).Bytes(), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestSVGIsSelfContained(t *testing.T) {
	for name, scene := range scenetest.EveryKind() {
		defined := map[string]bool{}
		for _, n := range parseSVG(t, scene).flatten() {
			if n.XMLName.Space != "http://www.w3.org/2000/svg" || n.XMLName.Local == "text" || n.ID != "" && defined["#"+n.ID] {
				t.Fatalf("%s: unexpected %v with id %q", name, n.XMLName, n.ID)
			}
			defined["#"+n.ID] = true
			if gradient, ok := strings.CutPrefix(n.Fill, "url("); ok {
				n.Href = strings.TrimSuffix(gradient, ")")
			}
			if (n.Href != "" || n.XMLName.Local == "use") && !defined[n.Href] {
				t.Fatalf("%s: %q is not defined", name, n.Href)
			}
		}
	}
}

func TestSVGPlacesEachTile(t *testing.T) {
	scene := scenetest.CandyScene("YCP/CYZ/PCZ", candy.Line)
	letterByID := map[string]string{}
	doc := svgDocument{ids: map[any]string{}}
	for _, letter := range "CPZY" {
		tile := candyTile{letter: byte(letter)}
		doc.addItem(item{tile, point{}, 1})
		letterByID["#"+doc.ids[tile]] = string(letter)
	}
	tiles := slices.DeleteFunc(parseSVG(t, scene).Children, func(n svgNode) bool { return letterByID[n.Href] == "" })
	for i, want := range "YCPCYZPCZ" {
		x, y := tiles[0].X+float64(i%3*cellSize), tiles[0].Y+float64(i/3*cellSize)
		if got := tiles[i]; letterByID[got.Href] != string(want) || got.X != x || got.Y != y {
			t.Errorf("tile %d is %s at %g, %g; want %c at %g, %g", i, letterByID[got.Href], got.X, got.Y, want, x, y)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const caption = `<b a="1">&amp;`
	scene := scene.Puyo(scenetest.Field(scenetest.ThreeSteps), rules.Judge)
	scene.Headline = []*message.Message{message.Verbatim(caption)}
	root := parseSVG(t, scene)
	if title := root.Children[0]; title.XMLName.Local != "title" || title.Text != caption {
		t.Errorf("the title is %+v", title)
	}
	for _, want := range []string{caption, "Step 3", "×4"} {
		if !slices.ContainsFunc(root.Children, func(n svgNode) bool { return n.Label == want }) {
			t.Errorf("no label reads %q", want)
		}
	}
}
