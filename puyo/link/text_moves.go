package link

import (
	"errors"
	"strings"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// readMoves reads the value of a "pairs:" line, and adds to the earlier ones.
func (p *textParser) readMoves(rest span) error {
	for rest = rest.trim(); rest.text != ""; rest = rest.skip(padding) {
		start, cut := rest, cutTextPair
		if rest.text[0] == '(' {
			cut = cutTextDrop
		}
		move, after, err := cut(rest)
		if err != nil {
			return err
		}
		if invalid := (nazo.Puzzle{Moves: []nazo.Move{move}}).Validate(); invalid != nil {
			return start.errorf("%v", errors.Unwrap(invalid))
		}
		p.puzzle.Moves, rest = append(p.puzzle.Moves, move), after
	}
	return nil
}

// cutTextPair reads "RB", or with a placement "RB@43", "RB43" or "RB 43".
func cutTextPair(start span) (move nazo.Move, rest span, err error) {
	letters, rest := start.cutWord("@(0123456789")
	if letters == "" {
		word, _ := start.cutWord("(")
		return move, rest, start.errorf("%.20q follows no pair; write a pair as RB, or with its placement as RB@3N", word)
	}
	if move.Pair, err = puyo.ParsePair(shortened(letters)); err != nil {
		return move, rest, start.errorf("%v", err)
	}
	place := rest.skip(" \t")
	if place.text == "" || place.text[0] != '@' && !isDigit(place.text[0]) {
		return move, rest, nil
	}
	if place.text[0] == '@' {
		place = place.from(1).skip(" \t")
	}
	placement, rest := place.cutWord("(")
	if move.Placement, err = puyo.ParsePlacement(shortened(placement)); err != nil {
		return move, rest, place.errorf("%v", err)
	}
	move.Placed = true
	return move, rest, nil
}

// cutTextDrop reads "(0,1,0,0,0,1)".
func cutTextDrop(start span) (nazo.Move, span, error) {
	counts, _, closed := strings.Cut(start.text[1:], ")")
	drop, ok := parseDrop(splitCounts(counts))
	if !ok || !closed {
		return drop, start, start.errorf("expected a garbage drop with a count for each of the six columns, such as (0,1,0,0,0,1)")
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

// shortened keeps an error that quotes a word to one line.
func shortened(word string) string {
	const most = 20
	if letters := []rune(word); len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return word
}
