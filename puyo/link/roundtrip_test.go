package link_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func randomPuzzle(random *rand.Rand) (p nazo.Puzzle) {
	if random.IntN(3) == 0 {
		p.Title, p.Author = randomCredit(random), randomCredit(random)
	}
	kinds := 7 + random.IntN(2)
	for y := range random.IntN(puyo.Rows + 1) {
		for x := range puyo.Columns * random.IntN(2) { // empty rows too, under floating ones
			p.Field.Set(x, y, puyo.Cell(random.IntN(kinds)))
		}
	}
	for range random.IntN(30) {
		p.Moves = append(p.Moves, randomMove(random))
	}
	for random.IntN(4) > 0 {
		selector := func() nazo.Selector { return nazo.Selector(random.IntN(2) * random.IntN(9)) }
		goal := nazo.Goal{Kind: nazo.Kind(random.IntN(8)), Of: selector(), Clear: selector()}
		if goal.Kind != nazo.NoCount {
			goal.N, goal.AtLeast = random.IntN(70), random.IntN(2) == 0
		}
		if goal.Validate() == nil {
			p.Goal = goal
		}
	}
	return p
}

func randomCredit(random *rand.Rand) (text string) {
	pieces := strings.Split("a|階段！|Ｒ| |\u3000|\"|'|`|\\|//|,|;|:|\n|\x1b|\xff|\u200b|pairs: RB|RRGG..", "|")
	for range random.IntN(5) {
		text += pieces[random.IntN(len(pieces))]
	}
	return text
}

func randomMove(random *rand.Rand) (m nazo.Move) {
	if random.IntN(15) == 0 {
		least, spread := random.IntN(7), 1+random.IntN(3)
		m.Hard = random.IntN(4) == 0
		for x := range m.Garbage {
			m.Garbage[x] = least + random.IntN(spread)
		}
		return m
	}
	m.Pair = puyo.Pair{Pivot: puyo.Red + puyo.Cell(random.IntN(5)), Second: puyo.Red + puyo.Cell(random.IntN(5))}
	if at := (puyo.Placement{X: random.IntN(7), Direction: puyo.Direction(random.IntN(4))}); at.Valid() {
		m.Placement, m.Placed = at, true
	}
	return m
}

// checkRoundTrips writes a puzzle in every format, and demands that the loss
// names exactly what doesn't come back.
func checkRoundTrips(t *testing.T, puzzle nazo.Puzzle) {
	t.Helper()
	for format := link.Text; format <= link.Pndsng; format++ {
		text, loss, err := link.Encode(puzzle, format)
		parse := link.Parse
		if format == link.Text {
			parse = link.ParseText
		}
		back, parseErr := parse(text)
		switch {
		case err != nil || parseErr != nil:
			t.Fatalf("%s as %v is %q: %v", describe(puzzle), format, text, errors.Join(err, parseErr))
		case link.Is(text) == (format == link.Text), link.IsText(text) != (format == link.Text):
			t.Fatalf("%q is not recognized as %v", text, format)
		case back.Field != puzzle.Field, loss != difference(puzzle, back),
			loss&^(link.LostGoal|link.LostTitle) == 0 && !slices.Equal(back.Moves, puzzle.Moves),
			back.Goal != puzzle.Goal && !back.Goal.IsZero(),
			loss != 0 && format == link.Text, loss&^link.LostTitle != 0 && format == link.Pon2:
			t.Fatalf("%v lost %v:\n from %s\n to   %s", format, loss, describe(puzzle), describe(back))
		}
	}
}

func difference(before, after nazo.Puzzle) (loss link.Loss) {
	for part, has := range map[link.Loss]func(nazo.Move) bool{
		link.LostPairs:      func(m nazo.Move) bool { return !m.IsDrop() },
		link.LostDrops:      nazo.Move.IsDrop,
		link.LostPlacements: func(m nazo.Move) bool { return m.Placed },
	} {
		keep := func(moves []nazo.Move) (kept []string) {
			for _, move := range moves {
				if has(move) {
					move.Placed = part == link.LostPlacements
					kept = append(kept, move.String())
				}
			}
			return kept
		}
		if !slices.Equal(keep(before.Moves), keep(after.Moves)) {
			loss |= part
		}
	}
	if before.Title != after.Title || before.Author != after.Author {
		loss |= link.LostTitle
	}
	if before.Goal != after.Goal {
		loss |= link.LostGoal
	}
	return loss
}

func TestRandomPuzzlesSurviveEveryFormat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		checkRoundTrips(t, randomPuzzle(random))
	}
}

func checkMessage(t *testing.T, err error) {
	t.Helper()
	if message := err.Error(); len(message) > 1000 || strings.ContainsFunc(message, unicode.IsControl) {
		t.Fatalf("the error is not one short line: %q", message)
	}
}

// fuzzLimit keeps an accepted input small enough to be accepted again in a wordier format.
const fuzzLimit = 10_000

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		ishikawa + "6E004g031_E1ahce__x62", ishikawa + "~1.rg..%30__Q55=&fbclid=1#x",
		puyop + "420Aa9r9hj_3uh8o0", "[a](<" + puyop + "=1234>)",
		nexus + "w=6&h=12&amp;hr=1&chain=4765", nexus + "?(6,12,1)81",
		pon2 + "mode=4&field=0_op....b.r&steps=byo0_1_0_0_0_1org23&goal=2_1_2_0_3",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		recognized := link.Is(text)
		link.Find(text)
		switch puzzle, err := link.Parse(text); {
		case err != nil:
			checkMessage(t, err)
		case !recognized && len(text) < 100:
			t.Fatalf("%q parses, but is not recognized", text)
		case len(text) < fuzzLimit:
			checkRoundTrips(t, puzzle)
		}
	})
}

func FuzzParseText(f *testing.F) {
	f.Add("version: 1\n// note\nG.....\r\nRRG.##\npairs: RB@43, (0,1,0,0,0,1) gb 1n\ngoal: chain>=3&clear:R\n")
	f.Add("Goal = places:R=2\nfield: R...../RG....\nmoves\tRB43")
	f.Fuzz(func(t *testing.T, text string) {
		link.IsText(text)
		puzzle, err := link.ParseText(text)
		if err == nil {
			if len(text) < fuzzLimit {
				checkRoundTrips(t, puzzle)
			}
			return
		}
		checkMessage(t, err)
		if syntax, ok := errors.AsType[*puyo.SyntaxError](err); !ok || syntax.Line < 1 || syntax.Column < 1 {
			t.Fatalf("the error has no place: %#v", err)
		}
	})
}
