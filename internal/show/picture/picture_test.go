package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/scene/scenetest"
)

var formats = map[string]Encoder{"SVG": SVG, "PNG": PNG, "GIF": GIF}

func encode(t testing.TB, format Encoder, s scene.Scene) *bytes.Buffer {
	t.Helper()
	var out bytes.Buffer
	if err := format(t.Context(), &out, s, message.English); err != nil {
		t.Fatal(err)
	}
	return &out
}

// readBoards reads the tiles of each well back from the pixels, by their hue.
func readBoards(img image.Image, layout picture, game *rules.Rules) []string {
	zoom := float64(img.Bounds().Dx()) / layout.width
	var boards []string
	for _, it := range layout.items {
		well, ok := it.figure.(box)
		if !ok || well.color != wellColor || well.width < cellSize {
			continue
		}
		g := scene.NewGrid(int(well.height/cellSize), int(well.width/cellSize))
		for i := range g.Cells {
			// Beside the letter, and below the gloss.
			x := it.at.x + (float64(i%g.Columns)-float64(g.Columns-1)/2)*cellSize - 9
			y := it.at.y + (float64(i/g.Columns)-float64(g.Rows-1)/2)*cellSize + 5
			g.Cells[i].Letter = letterOfColor(img.At(int(x*zoom), int(y*zoom)), game)
		}
		boards = append(boards, scenetest.Letters(g))
	}
	return boards
}

func letterOfColor(c color.Color, game *rules.Rules) byte {
	alphabet := "RGBYP#H"
	if game.Swaps {
		alphabet = "CZPY"
	}
	best, least := byte(scene.Empty), distance(c, wellColor)
	for _, letter := range []byte(alphabet) {
		for _, tone := range []tone{normalTone, dimTone} {
			if d := distance(c, finishOf(scene.HueOf(game, letter), tone).base); d < least {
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
		scene scene.Scene
		want  []string
	}{
		{scenetest.CandyScene("YCP/CYZ/PCZ", candy.Line), []string{"YCP/CYZ/PCZ", "YCP/YCZ/PCZ"}},
		{scene.Puyo(scenetest.Field("B...../RRRR.G"), rules.Judge), []string{"....../....../....../B...../RRRR.G", "....../....../....../....../B....G"}},
		{scene.Puyo(scenetest.Field("BP..../GY#..#/RRRR.#"), rules.Tsu), []string{
			strings.Repeat("....../", 10) + "BP..../GY#..#/RRRR.#",
			strings.Repeat("....../", 11) + "BP...#/GY...#",
		}},
	} {
		img := must(png.Decode(encode(t, PNG, c.scene)))
		if got := readBoards(img, story{Scene: c.scene}.sheet(), c.scene.Rules); !slices.Equal(got, c.want) {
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
		for _, it := range (story{Scene: scene.Puyo(scenetest.Field(rows), rules.Tsu)}).sheet().items {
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
	scenes := scenetest.EveryKind()
	scenes["many groups"] = scene.Puyo(scenetest.Field(strings.Repeat("RRGGBB/RRGGBB/YYPPRR/YYPPRR/", 2)+"RRGGBB/RRGGBB/YYPPRR/YYPPRR"), rules.Tsu)
	for name, scene := range scenes {
		var pictures []picture
		for _, language := range message.Languages {
			s := must(newStory(scene, language))
			pictures = append(pictures, s.sheet())
			for frame := range s.frames(sample(s.beats())) {
				pictures = append(pictures, frame)
			}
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

func TestFontsHaveEveryCaption(t *testing.T) {
	for _, language := range message.Languages {
		captions := must(os.ReadFile("../../message/catalog/" + language.String() + "/draw.txt"))
		for line := range strings.SplitSeq(string(captions), "\n") {
			if got := drawable(line); got != line {
				t.Errorf("%q is drawn as %q", line, got)
			}
		}
	}
}

func TestTitlesAreDrawnAsTyped(t *testing.T) {
	if got, want := drawable("か\u3099♥ Tiếng 🎉👍🏽 ḃ ก"), "が♥ Tiếng 🎉👍 b □"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// movesShown reads the cards of the moves to come, as a solver would.
func movesShown(p picture) (moves []string) {
	for _, card := range p.items {
		b, ok := card.figure.(box)
		if !ok || b.color != cardColor {
			continue
		}
		pair, drop := "", []byte("000000")
		for _, it := range p.items {
			x, y := it.at.x-card.at.x+b.width/2, it.at.y-card.at.y+b.height/2
			if x < 0 || x > b.width || y < 0 || y > b.height {
				continue
			}
			if tile, ok := it.figure.(puyoTile); ok {
				pair = string(tile.letter) + pair
			} else if count, ok := it.figure.(label); ok && count.bold {
				drop[int((x-6)/dropPitch)] = count.text[0]
			}
		}
		if scene.IsGarbage(pair[0]) {
			pair = pair[:1] + string(drop)
		}
		moves = append(moves, pair)
	}
	return moves
}

func TestEveryUnplayedMoveIsShown(t *testing.T) {
	for moves, want := range map[string]string{
		"RG BY PP GR (0,3,0,0,1,0) YB [2,0,0,0,0,9] RR": "RG BY PP GR #030010 YB H200009 RR",
		"RG@1N BY PP GR YB (1,0,0,0,0,0) RR":            "BY PP GR YB #100000 RR",
		strings.Repeat("RG ", 128):                      strings.Repeat("RG ", 127) + "RG",
	} {
		s := story{Scene: scenetest.PuzzleScene("RR....\npairs: " + moves)}
		beats := s.beats()
		for _, p := range []picture{s.sheet(), s.frame(beats[len(beats)-1])} {
			if got := strings.Join(movesShown(p), " "); got != want {
				t.Errorf("%s shows %s", moves, got)
			}
		}
	}
}

// A lateCancel ends at the nth look.
type lateCancel struct {
	context.Context
	looks *int
}

func (c lateCancel) Err() error {
	if *c.looks--; *c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestEncodersStopMidway(t *testing.T) {
	scene := scene.Puyo(scenetest.Field(scenetest.EighteenSteps), rules.Tsu)
	for name, format := range formats {
		looks := 3
		if err := format(lateCancel{t.Context(), &looks}, io.Discard, scene, message.English); err != context.Canceled || looks < -3 {
			t.Errorf("%s returned %v after %d more looks", name, err, -looks)
		}
	}
}

func TestTooLongAStoryIsRefusedBeforeWriting(t *testing.T) {
	story := scenetest.ReplayScene(scenetest.GameRecord(MaxPanels))
	for name, format := range formats {
		var out bytes.Buffer
		if err := format(t.Context(), &out, story, message.English); !errors.Is(err, ErrTooLarge) || out.Len() > 0 {
			t.Errorf("%s wrote %d bytes and returned %v", name, out.Len(), err)
		}
		if err := format(t.Context(), &out, scene.Scene{}, message.English); err == nil {
			t.Errorf("%s drew an empty scene", name)
		}
	}
}

func TestLargestSheetIsBounded(t *testing.T) {
	scene := scenetest.ReplayScene(scenetest.GameRecord(MaxPanels))
	scene.Panels = scene.Stills()[:MaxPanels]
	sheet := story{Scene: scene}.sheet()
	if pixels := sheet.width * sheet.height * math.Pow(pngZoom(sheet), 2); pixels > 20e6 {
		t.Errorf("%g pixels", pixels)
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteErrorsAreReturned(t *testing.T) {
	scene := scenetest.CandyScene("CP", candy.Line)
	for name, format := range formats {
		if err := format(t.Context(), brokenWriter{}, scene, message.English); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s returned %v", name, err)
		}
	}
}

func BenchmarkPictures(b *testing.B) {
	for _, c := range []struct {
		name  string
		scene scene.Scene
	}{{"18steps", scene.Puyo(scenetest.Field(scenetest.EighteenSteps), rules.Tsu)}, {"55pairs", scenetest.ReplayScene(scenetest.GameRecord(55))}} {
		for _, name := range []string{"SVG", "PNG", "GIF"} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				size := 0
				for b.Loop() {
					size = encode(b, formats[name], c.scene).Len()
				}
				b.ReportMetric(float64(size)/1000, "kB")
			})
		}
	}
}
