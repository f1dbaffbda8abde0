package puzzletext

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// readMoves reads the value of a "pairs:" line, and adds to the earlier ones.
func (p *parser) readMoves(rest span) error {
	for rest = rest.trim(); rest.text != ""; rest = rest.skip(padding) {
		rest = p.readRun(rest)
		start, cut := rest, cutPair
		if rest.text[0] == '(' || rest.text[0] == '[' {
			cut = cutDrop
		}
		move, after, err := cut(rest)
		if err != nil {
			return err
		}
		if invalid, ok := errors.AsType[*nazo.MoveError]((nazo.Puzzle{Moves: []nazo.Move{move}}).Validate()); ok {
			return start.place(invalid.Err)
		}
		p.add(move, start)
		rest = after
	}
	return nil
}

func (p *parser) add(move nazo.Move, at span) {
	p.Puzzle.Moves = append(p.Puzzle.Moves, move)
	p.MovesAt = append(p.MovesAt, message.Position{Line: at.line, Column: at.column})
}

// readRun reads pairs that are run together, as in "rbgbyyrg", all but the last, which may be placed.
func (p *parser) readRun(rest span) span {
	letters, _ := rest.cutWord(afterPair)
	if len(letters)%2 == 0 && strings.Trim(letters, "RGBYPrgbyp") == "" {
		for ; len(letters) > 2; letters, rest = letters[2:], rest.from(2) {
			pair, _ := puyo.ParsePair(letters[:2])
			p.add(nazo.Move{Pair: pair}, rest)
		}
	}
	return rest
}

const afterPair = "@([0123456789"

// cutPair reads "RB", or with a placement "RB@43", "RB43" or "RB 43".
func cutPair(start span) (move nazo.Move, rest span, err error) {
	letters, rest := start.cutWord(afterPair)
	if letters == "" {
		word, _ := start.cutWord("([")
		return move, rest, start.place(message.New("link.no-pair", "text", word))
	}
	if move.Pair, err = puyo.ParsePair(letters); err != nil {
		return move, rest, start.place(err)
	}
	at := rest.skip(" \t")
	if at.text == "" || at.text[0] != '@' && (at.text[0] < '0' || at.text[0] > '9') {
		return move, rest, nil
	}
	if at.text[0] == '@' {
		at = at.from(1).skip(" \t")
	}
	placement, rest := at.cutWord("([")
	if move.Placement, err = puyo.ParsePlacement(placement); err != nil {
		return move, rest, at.place(err)
	}
	move.Placed = true
	return move, rest, nil
}

// cutDrop reads "(0,1,0,0,0,1)", or "[0,1,0,0,0,1]" for hard garbage.
func cutDrop(start span) (nazo.Move, span, error) {
	closer := ")"
	if start.text[0] == '[' {
		closer = "]"
	}
	counts, _, closed := strings.Cut(start.text[1:], closer)
	drop, ok := ParseDrop(splitCounts(counts))
	if drop.Hard = closer == "]"; !ok || !closed {
		return drop, start, start.place(message.New("link.bad-drop"))
	}
	return drop, start.from(len(counts) + len("()")), nil
}

// splitCounts splits at commas if there are any, so that a missing count is
// noticed, and otherwise at blanks.
func splitCounts(text string) []string {
	counts := strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	if len(counts) == 1 {
		return strings.Fields(text)
	}
	for i, count := range counts {
		counts[i] = strings.Trim(count, padding)
	}
	return counts
}

// cutWord reads up to padding or one of the given characters.
func (s span) cutWord(ends string) (word string, rest span) {
	end := strings.IndexAny(s.text, padding+ends)
	if end < 0 {
		end = len(s.text)
	}
	return s.text[:end], s.from(end)
}

// ParseDrop reads one count a column.
func ParseDrop(counts []string) (drop nazo.Move, ok bool) {
	if len(counts) != puyo.Columns {
		return drop, false
	}
	for x, text := range counts {
		count, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return drop, false
		}
		drop.Garbage[x] = int(count)
	}
	return drop, true
}
