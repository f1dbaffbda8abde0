package candy_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/internal/testkit/reference"
)

// drawRows returns a board's rows, asking for the letters in reading order.
func drawRows(height, width int, letter func(row, column int) byte) []string {
	rows := make([]string, height)
	letters := make([]byte, width)
	for row := range rows {
		for column := range letters {
			letters[column] = letter(row, column)
		}
		rows[row] = string(letters)
	}
	return rows
}

// randomRows draws a board of one to four colors. Often a cell tends to copy a
// neighbor, which makes long runs and winding regions.
func randomRows(random *rand.Rand, height, width int) []string {
	colors, first := min(1+random.IntN(12), 2+random.IntN(3)), random.IntN(4)
	copying := []float64{0, 0, 0.5, 0.9, 0.98}[random.IntN(5)]
	fromAbove := []float64{0, 0.5, 1}[random.IntN(3)]
	above, left := make([]byte, width), byte(0)
	return drawRows(height, width, func(_, column int) byte {
		letter := left
		if random.Float64() < fromAbove {
			letter = above[column]
		}
		if letter == 0 || random.Float64() >= copying {
			letter = "CPZY"[(first+random.IntN(colors))%4]
		}
		above[column], left = letter, letter
		return letter
	})
}

func TestKnownAnswers(t *testing.T) {
	cases := fixture.Table("candy.tsv")
	for _, sample := range fixture.Table("samples.tsv") {
		if sample["game"] == "candy" {
			cases = append(cases, fixture.Case{"board": sample["board"], "line": sample["answer"]})
		}
	}
	cases = append(cases,
		fixture.Case{"board": "C", "line": "1", "region": "1"},
		fixture.Case{"board": "CC/YY", "line": "1", "region": "1"},
		fixture.Case{"board": "YCCCC", "line": "3", "region": "3"},
		fixture.Case{"board": "CCYCC", "line": "3", "region": "3"},
		fixture.Case{"board": "CCC/CCC", "line": "3", "region": "6"},
		fixture.Case{"board": "CCCC/YYYY/CCCC", "line": "4", "region": "5"},
	)
	for _, c := range cases {
		rows := strings.Split(c["board"], "/")
		board, plain := boardOf(t, rows), reference.NewCandyBoard(rows)
		answers := map[candy.Rule][]int{
			candy.Line:   {board.BestLine(), plain.BestLine(), plain.BestLineTouched()},
			candy.Region: {board.BestRegion(), plain.BestRegion()},
		}
		for _, rule := range rules {
			if c[rule.String()] == "" {
				continue
			}
			for _, got := range answers[rule] {
				if want := c.Int(rule.String()); got != want {
					t.Errorf("%v rule of %s: the engine and the references give %v, want %d", rule, c["board"], answers[rule], want)
				}
			}
		}
	}
}

// eachBoard visits every board of a size that uses only the given letters.
func eachBoard(height, width int, letters string, visit func(rows []string)) {
	for number := 0; ; number++ {
		rest := number
		rows := drawRows(height, width, func(int, int) byte {
			letter := letters[rest%len(letters)]
			rest /= len(letters)
			return letter
		})
		if rest > 0 {
			return
		}
		visit(rows)
	}
}

// renamed returns a board with its colors named in the order of their first
// cells. Boards that differ only in those names have the same answers.
func renamed(rows []string) string {
	cells := []byte(strings.Join(rows, "/"))
	var seen []byte
	for i, letter := range cells {
		if letter == '/' {
			continue
		}
		if !slices.Contains(seen, letter) {
			seen = append(seen, letter)
		}
		cells[i] = "CPZY"[slices.Index(seen, letter)]
	}
	return string(cells)
}

func TestEveryThreeByThreeBoard(t *testing.T) {
	t.Parallel()
	count, answers := 0, map[string][2]int{}
	eachBoard(3, 3, "CPZY", func(rows []string) {
		count++
		name := renamed(rows)
		want, known := answers[name]
		if !known {
			plain := reference.NewCandyBoard(rows)
			want = [2]int{plain.BestLine(), plain.BestRegion()}
			answers[name] = want
			checkBoard(t, rows, candy.Line, false)
			checkBoard(t, rows, candy.Region, false)
		}
		board := boardOf(t, rows)
		if got := [2]int{board.BestLine(), board.BestRegion()}; got != want {
			t.Fatalf("the best line and region of %v are %v, want %v", board, got, want)
		}
	})
	if count != 1<<18 {
		t.Errorf("tried %d boards, want 4⁹", count)
	}
}

// On thin boards, every swap may break the longest run.
func TestEveryThinBoard(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {1, 6}, {1, 8}, {2, 2}, {2, 3}, {2, 4}} {
		for _, size := range [][2]int{size, {size[1], size[0]}} {
			eachBoard(size[0], size[1], "CPZ", func(rows []string) {
				if renamed(rows) == strings.Join(rows, "/") {
					checkBoard(t, rows, candy.Line, true)
					checkBoard(t, rows, candy.Region, true)
				}
			})
		}
	}
}

func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3085))
	for i := range 1200 {
		rows := randomRows(random, 1+random.IntN(10), 1+random.IntN(10))
		checkBoard(t, rows, candy.Line, i%4 == 0)
		checkBoard(t, rows, candy.Region, i%4 == 0)
	}
}

// Words end at 64 and 128, and strips at 64, 127 and 190.
var edgeSides = []int{61, 62, 63, 64, 65, 66, 125, 126, 127, 128, 129, 130, 190, 191}

func TestSidesAroundWordEdges(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3085))
	for _, side := range edgeSides {
		for _, other := range []int{1, 2, 3, 5} {
			for _, rows := range [][]string{randomRows(random, side, other), randomRows(random, other, side)} {
				checkBoard(t, rows, candy.Line, other == 1)
				if other < 5 {
					checkBoard(t, rows, candy.Region, false)
				}
			}
		}
		for _, other := range edgeSides[2:10] {
			rows := randomRows(random, side, other)
			if got, want := boardOf(t, rows).BestLine(), reference.NewCandyBoard(rows).BestLineTouched(); got != want {
				t.Fatalf("BestLine of\n%s\n= %d, want %d", strings.Join(rows, "\n"), got, want)
			}
		}
	}
}
