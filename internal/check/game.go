package check

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/generate"
)

// A Game is one of the judge's problems, with the ways to make and to shrink its boards.
type Game struct {
	Name    string // "candy" or "puyo"
	Problem int    // its number on the judge

	// Validate says why the judge could not send a board, if it could not.
	Validate func(board string) error
	// Input returns a valid board as the judge sends it.
	Input func(board string) string

	words  []string // that name it in a path
	time   time.Duration
	memory int64
	answer func(board string) int

	samples  []string
	mistakes func() []mistake.Mistake
	complete func(board string) string // adds what a board in a table may leave out
	mirrors  func(board string) []string
	corners  func() []string // small boards for each color, each edge and each extreme
	random   func(*rand.Rand) string
	large    func(*rand.Rand) []string // the most telling last

	weight     func(board string) weight
	small      int // the most that a person takes in at a glance,
	followed   int // the most that is quick to trace, and
	slow       int // the most on which only an endless loop is slow, as the first part of a weight
	reductions []reduction

	colors    string                      // their letters
	neighbors func(board string) []string // boards that differ in one cell; they need not be valid
	traits    func(board string) []trait  // the same ones, in the same order, for every board
}

// A weight orders boards from simple to hard: by size, then colors, then a tie-break.
type weight [3]int

func (w weight) compare(other weight) int { return slices.Compare(w[:], other[:]) }

// Size returns a candy board's side, or the number of puyos in a field.
func (g *Game) Size(board string) int { return g.weight(board)[0] }

// IsSmall reports whether a person takes a board in at a glance.
func (g *Game) IsSmall(board string) bool { return g.Size(board) <= g.small }

// IsLarge reports whether a slow program may time out on a board without being wrong.
func (g *Game) IsLarge(board string) bool { return g.Size(board) > g.slow }

func (g *Game) lightestFirst(boards []string) []string {
	weights := make(map[string]weight, len(boards))
	for _, board := range boards {
		weights[board] = g.weight(board)
	}
	slices.SortFunc(boards, func(a, b string) int { return cmp.Or(weights[a].compare(weights[b]), strings.Compare(a, b)) })
	return boards
}

// examples returns the boards of the table of mistakes.
func (g *Game) examples() []string {
	var boards []string
	for _, m := range g.mistakes() {
		for _, board := range m.Boards() {
			boards = append(boards, g.complete(board))
		}
	}
	return g.lightestFirst(distinct(boards))
}

// aimed returns the examples, the corner cases, and the examples' mirror images,
// which catch the same mistakes made at another edge.
func (g *Game) aimed() []string {
	examples := g.examples()
	boards := slices.Concat(examples, g.corners())
	for _, board := range examples {
		boards = append(boards, g.mirrors(board)...)
	}
	return distinct(boards)
}

// cases returns count different boards in the order in which to try them: the
// samples, the aimed boards, random ones from light to heavy, and the large ones.
func (g *Game) cases(seed uint64, count int) []string {
	large := g.large(generate.Random(seed, largeStream))
	large = large[len(large)-min(len(large), max(count-len(g.samples), 0)/4):]
	count -= len(large)

	boards := distinct(slices.Concat(g.samples, g.aimed()))
	fixed := min(len(boards), count)
	boards = boards[:fixed]
	used := map[string]bool{}
	for _, board := range slices.Concat(boards, large) {
		used[board] = true
	}
	for r := generate.Random(seed, searchStream); len(boards) < count; {
		if board := g.random(r); !used[board] {
			boards, used[board] = append(boards, board), true
		}
	}
	g.lightestFirst(boards[fixed:])
	return append(boards, large...)
}

// Each use of the seed has a stream of its own, so that one never shifts another.
const (
	searchStream = iota
	largeStream
	diagnosisStream
	surveyStream
)

// distinct returns a copy without the repeats.
func distinct(boards []string) []string {
	used := make(map[string]bool, len(boards))
	return slices.DeleteFunc(slices.Clone(boards), func(board string) bool {
		repeat := used[board]
		used[board] = true
		return repeat
	})
}

// colorsOf returns those of the letters that a board has.
func colorsOf(board, letters string) []string {
	return slices.DeleteFunc(strings.Split(letters, ""), func(letter string) bool { return !strings.Contains(board, letter) })
}

// mergeColors paints all of one color in another.
func mergeColors(letters string) reduction {
	return func(board string) (boards []string) {
		colors := colorsOf(board, letters)
		for _, from := range slices.Backward(colors) {
			for _, to := range colors {
				boards = append(boards, strings.ReplaceAll(board, from, to))
			}
		}
		return boards
	}
}

func asLines(board string) string { return strings.ReplaceAll(board, "/", "\n") + "\n" }

// must is for calls that fail only on arguments that this package never passes.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// IsInput reports whether a text is one board of either game as the judge sends it, apart from white space.
func IsInput(text []byte) bool {
	words := strings.Fields(string(text))
	return slices.ContainsFunc(Games(), func(g *Game) bool {
		board := strings.TrimLeft(strings.Join(words, "/"), "0123456789/")
		return g.Validate(board) == nil && slices.Equal(strings.Fields(g.Input(board)), words)
	})
}
