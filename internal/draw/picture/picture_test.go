package picture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/draw"
)

var formats = map[string]func(io.Writer, draw.Scene) error{"SVG": SVG, "PNG": PNG, "GIF": GIF}

func encode(t testing.TB, format func(io.Writer, draw.Scene) error, s draw.Scene) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := format(&out, s); err != nil {
		t.Fatal(err)
	}
	return &out
}

// readBoards reads the tiles of each well back from the pixels, by their hue.
func readBoards(img image.Image, layout picture, game draw.Game) []string {
	zoom := float64(img.Bounds().Dx()) / layout.width
	var boards []string
	for _, it := range layout.items {
		well, ok := it.figure.(box)
		if !ok || well.color != wellColor || well.width < cellSize {
			continue
		}
		g := draw.NewGrid(int(well.height/cellSize), int(well.width/cellSize))
		for i := range g.Cells {
			// Beside the letter, and below the gloss.
			x := it.at.x + (float64(i%g.Columns)-float64(g.Columns-1)/2)*cellSize - 9
			y := it.at.y + (float64(i/g.Columns)-float64(g.Rows-1)/2)*cellSize + 5
			g.Cells[i].Letter = letterOfColor(img.At(int(x*zoom), int(y*zoom)), game)
		}
		boards = append(boards, letters(g))
	}
	return boards
}

func letterOfColor(c color.Color, game draw.Game) byte {
	alphabet := "RGBYP#"
	if game == draw.CandyGame {
		alphabet = "CZPY"
	}
	best, least := byte(draw.Empty), distance(c, wellColor)
	for _, letter := range []byte(alphabet) {
		for _, tone := range []tone{normalTone, dimTone} {
			if d := distance(c, finishOf(draw.HueOf(game, letter), tone).base); d < least {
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
		scene draw.Scene
		want  []string
	}{
		{candyScene("YCP/CYZ/PCZ", candy.Line), []string{"YCP/CYZ/PCZ", "YCP/YCZ/PCZ"}},
		{draw.Puyo(field("B...../RRRR.G")), []string{"....../....../....../B...../RRRR.G", "....../....../....../....../B....G"}},
		{draw.Tsu(field("BP..../GY#..#/RRRR.#")), []string{
			strings.Repeat("....../", 10) + "BP..../GY#..#/RRRR.#",
			strings.Repeat("....../", 11) + "BP...#/GY...#",
		}},
	} {
		img := must(png.Decode(encode(t, PNG, c.scene)))
		if got := readBoards(img, c.scene.sheet(), c.scene.Game); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestOverlayMatchesImageDraw(t *testing.T) {
	bounds := image.Rect(0, 0, 256, 256)
	got, want, source := image.NewRGBA(bounds), image.NewRGBA(bounds), image.NewRGBA(bounds)
	for i := range 256 * 256 {
		x, y := i%256, i/256
		source.Set(x, y, color.NRGBA{255, uint8(y), 0, uint8(x)})
		want.Set(x, y, color.RGBA{uint8(y), 255, uint8(255 - y), 255})
	}
	copy(got.Pix, want.Pix)
	overlay(got.Pix, source.Pix)
	imagedraw.Draw(want, bounds, source, image.Point{}, imagedraw.Over)
	for i := range got.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); difference < -1 || difference > 1 {
			t.Fatalf("byte %d is %d, want %d", i, got.Pix[i], want.Pix[i])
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
		for _, it := range draw.Tsu(field(rows)).sheet().items {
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
	scenes["many groups"] = draw.Tsu(field(strings.Repeat("RRGGBB/RRGGBB/YYPPRR/YYPPRR/", 2) + "RRGGBB/RRGGBB/YYPPRR/YYPPRR"))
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

func TestTooLongAStoryIsRefusedBeforeWriting(t *testing.T) {
	scene := replayScene(gameRecord(MaxPanels))
	for name, format := range formats {
		var out bytes.Buffer
		if err := format(&out, scene); !errors.Is(err, ErrTooLarge) || out.Len() > 0 {
			t.Errorf("%s wrote %d bytes and returned %v", name, out.Len(), err)
		}
		if err := format(&out, draw.Scene{}); err == nil {
			t.Errorf("%s drew an empty scene", name)
		}
	}
	if got := text(t, scene, Terminal{}); !strings.Contains(got, "Move 300") {
		t.Error("text has no such limit, yet it lacks the last move")
	}
}

func TestLargestSheetIsBounded(t *testing.T) {
	scene := replayScene(gameRecord(MaxPanels))
	scene.Panels = scene.Stills()[:MaxPanels]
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
		scene draw.Scene
	}{{"18steps", draw.Tsu(field(eighteenSteps))}, {"55pairs", replayScene(gameRecord(55))}} {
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
