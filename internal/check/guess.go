package check

import (
	"context"
	"slices"
	"strconv"
	"strings"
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

// Guess finds the game that a program plays by trying a few boards of each.
func Guess(ctx context.Context, solution Solution, limits Limits) (*Game, error) {
	games := Games()
	var fits [2]fit
	for i, g := range games {
		var err error
		if fits[i], err = g.fit(ctx, solution, limits); err != nil || fits[i].convinces() {
			return g, err
		}
	}
	order := slices.Compare(fits[0][:], fits[1][:])
	if order == 0 {
		order = looksLike(solution.Text)
	}
	switch order {
	case 1:
		return games[0], nil
	case -1:
		return games[1], nil
	}
	return nil, message.New("check.unknown-game")
}

var (
	emptyCell = source.Pattern(`['"]\.['"]`)
	twelve    = source.Pattern(`\b1[12]\b`)
)

// looksLike is for a program that answers nothing: 1 for candy, -1 for puyo and
// 0 for neither. Only puyo has an empty cell, and a fixed number of rows.
func looksLike(text string) int {
	switch hasEmpty := emptyCell().MatchString(text); {
	case hasEmpty && twelve().MatchString(text):
		return -1
	case !hasEmpty && strings.Contains(text, "]["):
		return 1
	}
	return 0
}

// A fit is how well a program plays a game: the number of different right
// answers that it gave beyond the first, which a constant gives too; likewise
// for all its answers; and whether it answered at all.
type fit [3]int

func (f fit) convinces() bool { return f[0] >= 2 }

func (g *Game) fit(ctx context.Context, solution Solution, chosen Limits) (fit, error) {
	limits := g.limits(solution, chosen)
	var best fit
	for _, files := range [][]string{nil, solution.Habits.InputFiles} {
		right, given := map[int]bool{}, map[string]bool{}
		for _, board := range g.varied() {
			o, err := g.try(ctx, solution.Program, board, files, limits)
			if err != nil {
				return best, err
			}
			if !o.answered() {
				break // the other game's program crashes or hangs on all of them
			}
			if given[o.Stdout] = true; !o.failed() {
				right[o.expected] = true
			}
		}
		if f := (fit{max(len(right)-1, 0), max(len(given)-1, 0), min(len(given), 1)}); slices.Compare(f[:], best[:]) > 0 {
			best = f
		}
		if best.convinces() || solution.Habits.InputFiles == nil {
			break
		}
	}
	return best, nil
}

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
	if cases > 2 {
		return nil, nil
	}
	other := Candy()
	if other.Name == s.Game.Name {
		other = Puyo()
	}
	limits := s.Limits
	limits.Time /= 2
	if f, err := other.fit(ctx, s.Solution, limits); err != nil || !f.convinces() {
		return nil, err
	}
	return other, nil
}

// SolvesOtherGame reports whether the program failed because it was checked as the wrong game.
func (r *Report) SolvesOtherGame() bool {
	return len(r.Hints) == 1 && NoteID(r.Hints[0]) == "other-game"
}
