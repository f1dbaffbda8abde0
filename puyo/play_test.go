package puyo_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
	"github.com/tilefall/tilefall/puyo"
)

var redBlue, twoReds = puyo.Pair{Pivot: puyo.Red, Second: puyo.Blue}, puyo.Pair{Pivot: puyo.Red, Second: puyo.Red}

func TestCellsReadBackAsSet(t *testing.T) {
	var f puyo.Field // reused, so that Set must also erase
	for _, text := range fixture.VariedFields(500) {
		want := reference.ParsePuyo(text)
		var heights [puyo.Columns]int
		var counts [puyo.HardGarbage + 1]int
		for y, row := range want {
			for x, letter := range row {
				c, _ := puyo.ParseCell(rune(letter))
				f.Set(x, y, c)
				counts[c]++
				if c != puyo.Empty {
					heights[x] = y + 1
				}
			}
		}
		for y, row := range want {
			if f.Row(y) != string(row[:]) || f.At(y%6, y).String() != string(row[y%6]) || f.Height(y%6) != heights[y%6] {
				t.Fatalf("%s reads back as %v", text, f)
			}
		}
		for c, count := range counts {
			if got := f.Count(puyo.Cell(c)); got != count {
				t.Fatalf("%s has %d of %v, want %d", text, got, puyo.Cell(c), count)
			}
		}
		if f != field(t, f.String()) || f.Dead() != (want[11][2] != '.') {
			t.Fatalf("%s prints as %v, dead %v", text, f, f.Dead())
		}
	}
}

func TestMisuseDoesNotCorruptAField(t *testing.T) {
	var f puyo.Field
	mustPanic(t, "row 14", func() { f.Set(0, puyo.Rows, puyo.Red) })
	mustPanic(t, "column 7", func() { f.At(puyo.Columns, 0) })
	mustPanic(t, "column -1", func() { f.Height(-1) })
	mustPanic(t, "an unknown cell", func() { f.Set(0, 0, puyo.HardGarbage+1) })
	mustPanic(t, "a pair in the wall", func() { f.Place(redBlue, puyo.Placement{X: 5, Direction: puyo.Right}) })
	if f != (puyo.Field{}) {
		t.Errorf("the field became %v", f)
	}
}

func stacked(heights [puyo.Columns]int) (f puyo.Field) {
	f.DropGarbage(heights)
	return f
}

func TestPlace(t *testing.T) {
	for at, want := range map[string]string{
		"1N": "B...../R...../#.....", "1S": "R...../B...../#.....", "12": "R...../#B....", "21": "B...../#R....",
		"45": "#..RB.", "65": "#...BR",
	} {
		placement, err := puyo.ParsePlacement(at)
		f := field(t, "#.....")
		if f.Place(redBlue, placement); err != nil || f.String() != want || placement.String() != at {
			t.Errorf("%s (%v, %v) gives %v, want %s", at, placement, err, f, want)
		}
	}
}

func TestPuyosAboveRow13AreLost(t *testing.T) {
	f := stacked([...]int{12, 99, -1, 0, 0, 0})
	f.Place(redBlue, puyo.Placement{X: 0, Direction: puyo.Up})
	f.Place(redBlue, puyo.Placement{X: 1, Direction: puyo.Right})
	if f.Row(12) != "R#...." || f.Row(0) != "##B..." || f.Count(puyo.Empty) != 78-27 {
		t.Errorf("got %v", f)
	}
}

func TestBadNotationIsRefused(t *testing.T) {
	for _, text := range []string{"", "3", "0N", "7N", "10", "67", "35", "33", "3X", "3NN", "N3"} {
		if at, err := puyo.ParsePlacement(text); err == nil {
			t.Errorf("ParsePlacement(%q) = %v", text, at)
		}
	}
	for _, text := range []string{"", "R", "R#", ".R", "RX", "RGB", "é"} {
		if pair, err := puyo.ParsePair(text); err == nil {
			t.Errorf("ParsePair(%q) = %v", text, pair)
		}
	}
}

func TestPlacements(t *testing.T) {
	for _, c := range []struct {
		name    string
		heights [puyo.Columns]int
		pair    puyo.Pair
		want    string
	}{
		{"open", [...]int{0, 0, 0, 0, 0, 0}, redBlue, "[1N 12 1S 2N 23 2S 21 3N 34 3S 32 4N 45 4S 43 5N 56 5S 54 6N 6S 65]"},
		{"a double", [...]int{0, 0, 0, 0, 0, 0}, twoReds, "[1N 12 2N 23 3N 34 4N 45 5N 56 6N]"},
		{"a wall of 12", [...]int{0, 0, 0, 12, 0, 0}, twoReds, "[1N 12 2N 23 3N]"},
		{"a step behind the wall", [...]int{0, 0, 0, 12, 11, 0}, twoReds, "[1N 12 2N 23 3N]"},
		{"a step on the other side", [...]int{11, 0, 0, 12, 13, 0}, redBlue, "[1N 12 1S 2N 23 2S 21 3N 34 3S 32 4N 43]"},
		{"between two walls", [...]int{0, 13, 0, 12, 0, 0}, twoReds, "[3N 34 4N 45 5N 56 6N]"},
		{"between two towers", [...]int{0, 13, 0, 13, 0, 0}, redBlue, "[3N 3S]"},
		{"the last column counts", [...]int{6, 4, 4, 9, 8, 12}, twoReds, "[1N 12 2N 23 3N 34 4N 45 5N]"},
		{"dead", [...]int{0, 11, 12, 12, 0, 0}, redBlue, "[]"},
	} {
		f := stacked(c.heights)
		got := slices.Collect(f.Placements(c.pair))
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: %v, want %s", c.name, got, c.want)
		}
		for x := -1; x <= puyo.Columns; x++ {
			for direction := puyo.Up; direction <= puyo.Left+1; direction++ {
				at := puyo.Placement{X: x, Direction: direction}
				if f.CanReach(at) != slices.Contains(slices.Collect(f.Placements(redBlue)), at) {
					t.Errorf("%s: CanReach(%v) disagrees with Placements", c.name, at)
				}
			}
		}
	}
}

func TestABotsTurnDoesNotAllocate(t *testing.T) {
	batch := fields(t, fixture.Lines("long.txt")[:50])
	counts, results, scratch := make([]uint8, len(batch)), make([]puyo.Result, len(batch)), slices.Clone(batch)
	start, sent := field(t, "RGGB../RRGBB."), 0
	allocations := testing.AllocsPerRun(10, func() {
		var attack puyo.Attack
		for at := range start.Placements(redBlue) {
			f := start
			f.Place(redBlue, at)
			f.Set(5, 5, f.At(0, f.Height(0)-1))
			f.Settle()
			sent += f.Chains() + attack.Send(f.Run().Score)
			f.DropGarbage([puyo.Columns]int{1, 2, 3})
		}
		puyo.CountChains(counts, batch)
		copy(scratch, batch)
		puyo.RunChains(results, scratch)
	})
	if allocations != 0 || sent == 0 {
		t.Errorf("%v allocations, %d sent", allocations, sent)
	}
}
