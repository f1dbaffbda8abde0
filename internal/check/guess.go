package check

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

// Games returns both problems.
func Games() []*Game { return []*Game{Candy(), Puyo()} }

// Named returns the game of a name or a problem number, or nil.
func Named(word string) *Game {
	for _, g := range Games() {
		if strings.EqualFold(word, g.Name) || word == strconv.Itoa(g.Problem) {
			return g
		}
	}
	return nil
}

// NamedInPath returns the game that a file's name mentions, or else the one that
// its folder's does. It returns nil if that is neither game, or both.
func NamedInPath(path string) *Game {
	// macOS splits Hangul and kana into their parts.
	parts := strings.FieldsFunc(norm.NFC.String(strings.ToLower(path)), func(r rune) bool { return r == '/' || r == '\\' })
	for _, part := range slices.Backward(parts[max(len(parts)-2, 0):]) {
		named := slices.DeleteFunc(Games(), func(g *Game) bool { return !g.isMentionedIn(part) })
		if len(named) == 1 {
			return named[0]
		} else if len(named) > 1 {
			break
		}
	}
	return nil
}

func (g *Game) isMentionedIn(name string) bool {
	numbers := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) })
	return slices.ContainsFunc(numbers, func(number string) bool { return strings.TrimLeft(number, "0") == strconv.Itoa(g.Problem) }) ||
		slices.ContainsFunc(g.words, func(word string) bool { return strings.Contains(name, word) })
}

// Guess finds the game that a program plays: by what its source reads, or else by
// its answers on a few boards of each. If both leave a doubt, it is an error.
func Guess(ctx context.Context, solution Solution, limits Limits) (*Game, error) {
	if g := readBy(solution); g != nil {
		return g, nil
	}
	var tries []*message.Message
	for _, g := range Games() {
		plays, first, err := g.isPlayedBy(ctx, solution, limits)
		if plays || err != nil {
			return g, err
		}
		tries = append(tries, message.New("check.try", "game", g.Name, "outcome", first.words()))
	}
	return nil, message.New("check.unknown-game", "candy", tries[0], "puyo", tries[1])
}

var (
	emptyCell  = source.Pattern(`['"][RGBPY]*\.[.RGBPY]*['"]`)
	twelve     = source.Pattern(`\b1[12]\b`)
	six        = source.Pattern(`\b6\b`)
	readsSide  = source.Pattern(`(?i)\bint\(\s*(sys\.|stdin|input|read)|nextInt|parse_?int|to_?int|\bNumber\b|[=(]\s*\+\s*(input|line)|cin\s*>>\s*(n|size)\s*;|scanf(_s)?\s*\(\s*"\s*%d`)
	twoIndexes = source.Pattern(`\]\s*\[`)
)

// readBy returns the game whose input a source reads, or nil. Only puyo has an empty cell and a fixed number of rows, and only candy starts with a number.
func readBy(solution Solution) *Game {
	code := solution.Language.Syntax.WithoutComments(solution.Text)
	switch hasEmpty, hasTwelve := emptyCell().MatchString(code), twelve().MatchString(code); {
	case hasTwelve && (hasEmpty || six().MatchString(code) && !readsSide().MatchString(code)):
		return Puyo()
	case !hasEmpty && !hasTwelve && readsSide().MatchString(code) && twoIndexes().MatchString(code):
		return Candy()
	}
	return nil
}

// isPlayedBy reports whether a program's answers follow a game's: three different ones are right, or all off by the same.
// It also returns the run on the first sample.
func (g *Game) isPlayedBy(ctx context.Context, solution Solution, chosen Limits) (plays bool, first outcome, err error) {
	limits := g.limits(solution, chosen)
	if !solution.Untimed {
		limits.Time = min(limits.Time, time.Second) // the other game's program may hang
	}
	for _, files := range [][]string{nil, solution.Habits.InputFiles}[:1+min(len(solution.Habits.InputFiles), 1)] {
		answers := map[int]map[int]bool{} // by how far off they are
		for i, board := range g.varied() {
			o, err := g.try(ctx, solution.Program, board, files, limits)
			if i == 0 {
				first = o
			}
			if err != nil {
				return false, first, err
			} else if !o.answered() {
				break
			}
			got, _ := strconv.Atoi(o.Stdout)
			if answers[got-o.expected] == nil {
				answers[got-o.expected] = map[int]bool{}
			}
			if answers[got-o.expected][got] = true; len(answers[got-o.expected]) == 3 {
				return true, first, nil
			}
		}
	}
	return false, first, nil
}

// words says in a phrase how a run ended.
func (o outcome) words() *message.Message {
	switch {
	case o.Excess != WithinLimits:
		return message.New("check.try.stopped")
	case o.verdict == WrongAnswer || o.verdict == Accepted:
		return message.New("check.try.printed", "output", strconv.Quote(excerpt(o.Stdout, 2, 1)))
	}
	return message.New("check.try.crashed", "cause", strconv.Quote(cmp.Or(excerpt(errorLine().FindString(o.Stderr), 1, 0), o.Crash, excerpt(o.Stderr, 1, 0), "exit "+strconv.Itoa(o.ExitCode))))
}

var errorLine = source.Pattern(`(?m)^\S.*(Error|Exception)\b.*`)

// varied returns the samples, and then small boards until each answer has two.
func (g *Game) varied() []string {
	boards := slices.Clone(g.samples)
	count := map[int]int{}
	for _, board := range distinct(slices.Concat(g.samples, g.corners(), g.examples())) {
		answer := g.answer(board)
		if count[answer]++; count[answer] <= 2 && !slices.Contains(boards, board) {
			boards = append(boards, board)
		}
	}
	return boards
}

// solvesOther returns the other game, if a program that failed at once plays that one.
func (s *session) solvesOther(ctx context.Context, cases int) (*Game, error) {
	if read := readBy(s.Solution); cases > 2 || read != nil && read.Name == s.Game.Name {
		return nil, nil
	}
	other := Candy()
	if other.Name == s.Game.Name {
		other = Puyo()
	}
	if plays, _, err := other.isPlayedBy(ctx, s.Solution, s.Limits); !plays {
		return nil, err
	}
	return other, nil
}

// SolvesOtherGame reports whether the program failed because it was checked as the wrong game.
func (r *Report) SolvesOtherGame() bool {
	return len(r.Hints) == 1 && NoteID(r.Hints[0]) == "other-game"
}
