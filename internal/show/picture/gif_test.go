package picture

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/scene/scenetest"
	"github.com/tilefall/tilefall/puyo"
)

// watch calls f with what a viewer sees at each frame, and with its layout.
func watch(t *testing.T, s scene.Scene, f func(screen *image.RGBA, layout picture)) {
	t.Helper()
	film := must(gif.DecodeAll(encode(t, GIF, s)))
	if len(film.Image) != len(story{Scene: s}.beats()) || film.LoopCount != 0 || slices.Min(film.Delay) < 2 {
		t.Fatalf("%d frames for %d beats, loop count %d, delays %v", len(film.Image), len(story{Scene: s}.beats()), film.LoopCount, film.Delay)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	i := 0
	for layout, time := range (story{Scene: s}).frames(story{Scene: s}.beats()) {
		if film.Delay[i] != time || film.Disposal[i] != gif.DisposalNone {
			t.Fatalf("frame %d has delay %d and disposal %d", i, film.Delay[i], film.Disposal[i])
		}
		imagedraw.Draw(screen, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, imagedraw.Over)
		f(screen, layout)
		i++
	}
}

func TestGIFPassesThroughEachBoardAndEndsOnTheLast(t *testing.T) {
	low := func(rows string, height int) string {
		return strings.Repeat("....../", height-1-strings.Count(rows, "/")) + rows
	}
	for _, c := range []struct {
		scene scene.Scene
		want  []string
	}{
		{scenetest.CandyScene("YCP/CYZ/PCZ", candy.Line), []string{"YCP/CYZ/PCZ", "YCP/YCZ/PCZ"}},
		{scene.Puyo(puyo.Field{}, rules.Judge), []string{low("......", 12)}},
		{scene.Puyo(scenetest.Field("P...../G...../RGG.../RRRG.B"), rules.Judge), []string{low("P...../G...../RGG.../RRRG.B", 12), low("P...../GGGG.B", 12), low("P....B", 12)}},
		{scenetest.PuzzleScene("RR...#\npairs: RR@3N YB@12"), []string{low("RR...#", 13), low("..R.../RRR..#", 13), low(".....#", 13), low("YB...#", 13)}},
	} {
		want, seen := c.want, ""
		watch(t, c.scene, func(screen *image.RGBA, layout picture) {
			if seen = readBoards(screen, layout, c.scene.Rules)[0]; len(want) > 0 && seen == want[0] {
				want = want[1:]
			}
		})
		if len(want) > 0 || seen != c.want[len(c.want)-1] {
			t.Errorf("ends on %s, and never shows %q", seen, want)
		}
	}
}

// Partial redraws and transparent pixels must not show: the reference paints
// each frame afresh.
func TestGIFMatchesFramesPaintedWhole(t *testing.T) {
	for _, scene := range []scene.Scene{scenetest.CandyScene("CP/PC", candy.Line), scenetest.PuzzleScene("P...../RR#GYB\npairs: RR@2N")} {
		var reference *painter
		watch(t, scene, func(screen *image.RGBA, layout picture) {
			if reference == nil {
				reference = newPainter(layout, gifZoom(layout))
			}
			want := reference.canvas
			reference.paint(layout, want.Rect)
			for i := 0; i < len(want.Pix); i += 4 {
				a, b := screen.Pix[i:i+4], want.Pix[i:i+4]
				if !bytes.Equal(a, b) && (a[3] != 255 || distance(color.RGBA{a[0], a[1], a[2], 255}, color.RGBA{b[0], b[1], b[2], 255}) > 48) {
					t.Fatalf("pixel %d, %d is %v, want about %v", i%want.Stride/4, i/want.Stride, a, b)
				}
			}
		})
	}
}

func TestTilesMoveSmoothly(t *testing.T) {
	for _, c := range []struct {
		scene scene.Scene
		tile  figure
		want  point
	}{
		{scene.Puyo(scenetest.Field("B...../R...../R...../R...../R....."), rules.Judge), puyoTile{letter: 'B'}, point{0, 4 * cellSize}},
		{scenetest.CandyScene("CP", candy.Line), candyTile{letter: 'C'}, point{cellSize, 0}},
	} {
		var track []point
		for frame := range (story{Scene: c.scene}).frames(story{Scene: c.scene}.beats()) {
			if i := slices.IndexFunc(frame.items, func(it item) bool { return it.figure == c.tile }); i >= 0 {
				track = append(track, frame.items[i].at)
			}
		}
		track = slices.Compact(track)
		first, last := track[0], track[len(track)-1]
		if len(track) < 8 || last != first.plus(c.want.x, c.want.y) {
			t.Errorf("%+v passes %v", c.tile, track)
		}
	}
}

func TestLongestChainIsASmallGIF(t *testing.T) {
	if size := encode(t, GIF, scene.Puyo(scenetest.Field(scenetest.EighteenSteps), rules.Tsu)).Len(); size > 2_000_000 {
		t.Errorf("%d bytes", size)
	}
}
