package drill

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
)

func known(t testing.TB) []Form {
	forms, err := ParseForms(Known)
	if err != nil {
		t.Fatal(err)
	}
	return forms
}

func judged(t *testing.T, form Form, text string) Status {
	t.Helper()
	p, err := link.ParseText(text)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := p.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return Judge(form, replay)
}

// stands is the plain test of a form: every cell is filled, and colors are equal as the letters say.
func stands(form Form, field puyo.Field) bool {
	for x, column := range form.columns {
		for y, letter := range column {
			for x2, column2 := range form.columns {
				for y2, letter2 := range column2 {
					same, touch := field.At(x, y) == field.At(x2, y2), max(x-x2, x2-x)+max(y-y2, y2-y) == 1
					if field.At(x, y) == puyo.Empty || letter == letter2 && !same || letter != letter2 && touch && same {
						return false
					}
				}
			}
		}
	}
	return true
}

func TestKnownFormsAreChainsInAnyColors(t *testing.T) {
	for i, form := range known(t) {
		colorings := 0
		for coloring := range 1 << (2 * len(form.letters)) {
			var field puyo.Field
			for x, column := range form.columns {
				for y, letter := range column {
					field.Set(x, y, puyo.Red+puyo.Cell(coloring>>(2*letter)&3))
				}
			}
			p, wrong := form.read(field)
			if built := p.cells() == form.size() && wrong == nil; built != stands(form, field) {
				t.Fatalf("%s is read as built: %v\n%v", form.Name, built, field)
			} else if !built {
				continue
			}
			if colorings++; field.Chains() > 0 || coach.Triggers(field)[0].Chains < []int{2, 3, 3}[i] {
				t.Fatalf("%s is no chain in these colors:\n%v", form.Name, field)
			}
		}
		if colorings == 0 {
			t.Errorf("%s has no coloring", form.Name)
		}
	}
}

func TestFewestMovesMatchesBruteForce(t *testing.T) {
	forms, _ := ParseForms("A...../AB..../ABB...")
	form := forms[0].Mirrored()
	var reaches func(field puyo.Field, pairs []puyo.Pair) bool
	reaches = func(field puyo.Field, pairs []puyo.Pair) bool {
		if len(pairs) == 0 {
			return stands(form, field)
		}
		for at := range field.Placements(pairs[0]) {
			next := field
			next.Place(pairs[0], at)
			if next.Run(); reaches(next, pairs[1:]) {
				return true
			}
		}
		return false
	}
	seen := map[int]bool{}
	for sequence := 1; sequence <= 16; sequence++ {
		pairs, _ := puyo.Sequence(sequence, 4)
		want := 3
		for want < 5 && !reaches(puyo.Field{}, pairs[:want]) {
			want++
		}
		if got := form.fewestMoves(puyo.Field{}, pairs); min(got, 5) != want {
			t.Errorf("sequence %d: got %d moves, want %d", sequence, got, want)
		}
		seen[want] = true
	}
	if len(seen) < 2 {
		t.Errorf("every sequence takes %v moves", seen)
	}
}

func TestADrillFromStartToFinish(t *testing.T) {
	gtr := known(t)[0]
	for text, want := range map[string]string{
		"pairs: GG RR GR GB":                   "building {0 0} {4 0} [12 1N 2S]",
		"pairs: RG@12 RR GG YB":                "spoiled {1 1} {0 0} []",
		"pairs: GG@12 RR@12 BG@3N YY BB BY":    "building {3 0} {0 0} [4N 5N 6N]", // spare puyos stay off the form
		"pairs: GG@12 RR@12 YY@6N BG RG YB":    "building {3 2} {5 2} [3N 12]",
		"pairs: GG@12 RR@12 BG@3N RG@12 YY@6N": "finished {4 0} {4 0} []",
	} {
		s := judged(t, gtr, text)
		if got := fmt.Sprint(s.State, " ", s.Score, s.Best, s.Way.Placements); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	s := judged(t, gtr.Mirrored(), "pairs: GG@56")
	green := slices.DeleteFunc(slices.Clone(s.Outline), func(c Cell) bool { return c.Color != puyo.Green })
	if len(s.Outline) != 6 || fmt.Sprint(green) != "[{{3 1} 66 G} {{4 2} 66 G}]" {
		t.Errorf("the outline is %v", s.Outline)
	}
	checkers, _ := ParseForms("ABABAB/BABABA")
	if s := judged(t, checkers[0], "pairs: RR RG RG"); s.State != Cornered {
		t.Errorf("two reds fit nowhere, but the state is %s", s.State)
	}
}

func TestFormsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffName： 新GTR\r\nａｂ．．．．\r\n a a b . . .\r\n\r\n// mine\r\nBBC・・・": "新GTR [AB.... AAB... BBC...]",
		"name: a\nA.....\nname: b\nAB..../AB....":                             "a [A.....]b [AB.... AB....]",
		"// old Mac\rname: a\rA.....\rAB....\r":                               "a [A..... AB....]",
		"name: a\nAB\n":                                                       `2: "AB" is not a row`,
		"name: a\nA.....\nname: b":                                            "3: there is no form",
		"":                                                                    "there is no form",
		"A...../.B....":                                                       "floats in column 1",
		"AA..../AA....":                                                       "four cells with A touch",
		strings.Repeat("AB..../BA..../", 3) + "AB....":                        "at most 6 rows",
		"ABCDEF/GHI...":                                                       "floats",
		"ABCDEA/CDEABC/EABCDE":                                                "more than 4",
	} {
		forms, err := ParseForms(text)
		got := ""
		for _, form := range forms {
			got += fmt.Sprint(form.Name, " ", form.Rows)
		}
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func BenchmarkFewestMoves(b *testing.B) {
	for _, form := range known(b) {
		b.Run(form.Name, func(b *testing.B) {
			for sequence := 1; b.Loop(); sequence++ {
				if pairs, _ := puyo.Sequence(1+sequence%65536, 4); form.fewestMoves(puyo.Field{}, pairs) == 0 {
					b.Fatalf("sequence %d: none found", sequence)
				}
			}
		})
	}
}
