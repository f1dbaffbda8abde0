package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
)

var formats = map[string]func(io.Writer, Scene) error{"SVG": SVG, "PNG": PNG, "GIF": GIF}

func encode(t testing.TB, format func(io.Writer, Scene) error, s Scene) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := format(&out, s); err != nil {
		t.Fatal(err)
	}
	return &out
}

// readBoards reads the tiles of each well back from the pixels, by their hue.
func readBoards(img image.Image, layout picture, game game) []string {
	zoom := float64(img.Bounds().Dx()) / layout.width
	var boards []string
	for _, it := range layout.items {
		well, ok := it.figure.(box)
		if !ok || well.color != wellColor || well.width < cellSize {
			continue
		}
		g := newGrid(int(well.height/cellSize), int(well.width/cellSize))
		for i := range g.cells {
			// Beside the letter, and below the gloss.
			x := it.at.x + (float64(i%g.columns)-float64(g.columns-1)/2)*cellSize - 9
			y := it.at.y + (float64(i/g.columns)-float64(g.rows-1)/2)*cellSize + 5
			g.cells[i].letter = letterOfColor(img.At(int(x*zoom), int(y*zoom)), game)
		}
		boards = append(boards, letters(g))
	}
	return boards
}

func letterOfColor(c color.Color, game game) byte {
	alphabet := "RGBYP#"
	if game == candyGame {
		alphabet = "CZPY"
	}
	best, least := byte(empty), distance(c, wellColor)
	for _, letter := range []byte(alphabet) {
		for _, tone := range []tone{normalTone, dimTone} {
			if d := distance(c, finishOf(hueOf(game, letter), tone).base); d < least {
				best, least = letter, d
			}
		}
	}
	return best
}

func distance(a, b color.Color) float64 {
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return math.Hypot(math.Hypot(float64(ar)-float64(br), float64(ag)-float64(bg)), float64(ab)-float64(bb)) / 257
}

func TestPNGShowsEachCell(t *testing.T) {
	for _, c := range []struct {
		scene Scene
		want  []string
	}{
		{candyScene("YCP/CYZ/PCZ", candy.Line), []string{"YCP/CYZ/PCZ", "YCP/YCZ/PCZ"}},
		{Puyo(field("B...../RRRR.G")), []string{"....../....../....../B...../RRRR.G", "....../....../....../....../B....G"}},
		{Tsu(field("BP..../GY#..#/RRRR.#")), []string{
			strings.Repeat("....../", 10) + "BP..../GY#..#/RRRR.#",
			strings.Repeat("....../", 11) + "BP...#/GY...#",
		}},
	} {
		img := must(png.Decode(encode(t, PNG, c.scene)))
		if got := readBoards(img, c.scene.sheet(), c.scene.game); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestOnlyVisibleNeighborsOfOneColorAreJoined(t *testing.T) {
	for rows, want := range map[string]int{
		"RGRGRG":        0,
		"##....":        0,
		"R...../RRG.GG": 3,
		"RR..../RG..../" + strings.Repeat("##..../", 10) + "##....": 0,
	} {
		got := 0
		for _, it := range Tsu(field(rows)).sheet().items {
			if _, ok := it.figure.(neck); ok {
				got++
			}
		}
		if got != want {
			t.Errorf("%s has %d joins, want %d", rows, got, want)
		}
	}
}

func TestEverythingIsOnThePage(t *testing.T) {
	scenes := everyKind()
	scenes["many groups"] = Tsu(field(strings.Repeat("RRGGBB/RRGGBB/YYPPRR/YYPPRR/", 2) + "RRGGBB/RRGGBB/YYPPRR/YYPPRR"))
	for name, scene := range scenes {
		pictures := []picture{scene.sheet()}
		for frame := range scene.frames(sample(scene.beats())) {
			pictures = append(pictures, frame)
		}
		sizes := map[stampKey]image.Rectangle{}
		for _, p := range pictures {
			for _, it := range p.items {
				key := stampKey{it.figure, it.scale}
				if _, ok := sizes[key]; !ok {
					for _, s := range it.figure.shapes() {
						sizes[key] = sizes[key].Union(pixelBounds(s.path, it.scale))
					}
				}
				if area := sizes[key].Add(image.Pt(int(it.at.x), int(it.at.y))); !area.In(image.Rect(0, 0, int(p.width), int(p.height))) {
					t.Fatalf("%s: %+v covers %v of %g×%g", name, it.figure, area, p.width, p.height)
				}
			}
		}
	}
}

func TestFontsHaveEveryCharacter(t *testing.T) {
	for name, scene := range everyKind() {
		for _, it := range scene.sheet().items {
			l, _ := it.figure.(label)
			for _, char := range l.text {
				if must(fonts.regular.GlyphIndex(nil, char)) == 0 {
					t.Errorf("%s: no glyph for %q in %q", name, char, l.text)
				}
			}
		}
	}
}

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

func parseSVG(t *testing.T, s Scene) svgNode {
	t.Helper()
	var root svgNode
	if err := xml.Unmarshal(encode(t, SVG, s).Bytes(), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestSVGIsSelfContained(t *testing.T) {
	for name, scene := range everyKind() {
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
	scene := candyScene("YCP/CYZ/PCZ", candy.Line)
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
	scene := Puyo(field(threeSteps))
	scene.headline = []phrase{verbatim(caption)}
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

func TestTooLongAStoryIsRefusedBeforeWriting(t *testing.T) {
	scene := replayScene(gameRecord(MaxPanels))
	for name, format := range formats {
		var out bytes.Buffer
		if err := format(&out, scene); !errors.Is(err, ErrTooLarge) || out.Len() > 0 {
			t.Errorf("%s wrote %d bytes and returned %v", name, out.Len(), err)
		}
		if err := format(&out, Scene{}); err == nil {
			t.Errorf("%s drew an empty scene", name)
		}
	}
	if got := text(t, scene, Terminal{}); !strings.Contains(got, "Move 300") {
		t.Error("text has no such limit, yet it lacks the last move")
	}
}

func TestLargestSheetIsBounded(t *testing.T) {
	scene := replayScene(gameRecord(MaxPanels))
	scene.panels = scene.stills()[:MaxPanels]
	sheet := scene.sheet()
	if pixels := sheet.width * sheet.height * math.Pow(pngZoom(sheet), 2); scene.checkSize() != nil || pixels > 20e6 {
		t.Errorf("%g pixels, error %v", pixels, scene.checkSize())
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteErrorsAreReturned(t *testing.T) {
	scene := candyScene("CP", candy.Line)
	for name, format := range formats {
		if err := format(brokenWriter{}, scene); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s returned %v", name, err)
		}
	}
	if err := Text(brokenWriter{}, scene, Terminal{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Text returned %v", err)
	}
}

func BenchmarkPictures(b *testing.B) {
	for _, story := range []struct {
		name  string
		scene Scene
	}{{"18steps", Tsu(field(eighteenSteps))}, {"55pairs", replayScene(gameRecord(55))}} {
		for _, name := range []string{"SVG", "PNG", "GIF"} {
			b.Run(story.name+"/"+name, func(b *testing.B) {
				size := 0
				for b.Loop() {
					size = encode(b, formats[name], story.scene).Len()
				}
				b.ReportMetric(float64(size)/1000, "kB")
			})
		}
	}
}
