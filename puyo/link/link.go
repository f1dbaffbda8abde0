// Package link reads and writes the links with which players share Puyo Puyo
// fields and puzzles, and a plain puzzle text that a person can type.
//
// A link holds its whole puzzle, so nothing is ever fetched. What Tilefall
// doesn't model, such as hard garbage or another field size, is refused by
// name, with an error that matches [errors.ErrUnsupported].
package link

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Format is a way to write a puzzle down.
type Format uint8

// The formats. Only Text and Pon2 hold every puzzle whole.
const (
	Text      Format = iota // the puzzle text, as ParseText reads it
	Ishikawa                // ishikawapuyo.net and ips.karou.jp: most goals and garbage drops
	Puyop                   // puyop.com: a field and pairs
	PuyoNexus               // puyonexus.com/chainsim: a field
	Pon2                    // 24ik.github.io/pon2, release 1.2
)

var formatNames = [...]string{"text", "ishikawa", "puyop", "puyonexus", "pon2"}

// String returns the name that ParseFormat reads.
func (f Format) String() string {
	if int(f) >= len(formatNames) {
		return fmt.Sprintf("Format(%d)", uint8(f))
	}
	return formatNames[f]
}

// ParseFormat reads text, ishikawa, puyop, puyonexus or pon2.
func ParseFormat(name string) (Format, error) {
	for format, known := range formatNames {
		if strings.EqualFold(name, known) {
			return Format(format), nil
		}
	}
	return 0, fmt.Errorf("unknown format %.30q; use %s", name, strings.Join(formatNames[:], ", "))
}

// Parse reads a link in any of the formats. It takes a link as chat programs
// and shells leave it: without the scheme, percent-encoded, in angle brackets
// or quotes, and with a fragment or tracking parameters.
//
// The puzzle is valid, but its field is not settled and its placements are
// not tried: [nazo.Puzzle.Replay] does both.
func Parse(link string) (nazo.Puzzle, error) {
	address, err := parseAddress(link)
	if err != nil {
		return nazo.Puzzle{}, err
	}
	var puzzle nazo.Puzzle
	switch address.format {
	case Ishikawa:
		puzzle, err = parseIshikawa(address)
	case Puyop:
		puzzle, err = parsePuyop(address)
	case PuyoNexus:
		puzzle, err = parseNexus(address)
	case Pon2:
		puzzle, err = parsePon2(address)
	}
	if err == nil {
		err = puzzle.Validate()
	}
	if err != nil {
		return nazo.Puzzle{}, fmt.Errorf("%v link: %w", address.format, err)
	}
	return puzzle, nil
}

// Encode writes a puzzle in a format, and says what the format could not hold.
// A link has no final newline, and the puzzle text has one. The error is for a
// puzzle that is not valid, or an unknown format.
func Encode(puzzle nazo.Puzzle, format Format) (string, Loss, error) {
	if err := puzzle.Validate(); err != nil {
		return "", 0, err
	}
	var loss Loss
	switch format {
	case Text:
		return encodeText(puzzle), 0, nil
	case Ishikawa:
		puzzle.Moves, loss = withoutDrops(puzzle.Moves, ishikawaHoldsDrop)
		if !ishikawaHoldsGoal(puzzle.Goal) {
			puzzle.Goal, loss = nazo.Goal{}, loss|LostGoal
		}
		return encodeIshikawa(puzzle), loss, nil
	case Puyop:
		puzzle.Moves, loss = withoutDrops(puzzle.Moves, func(nazo.Move) bool { return false })
		return encodePuyop(puzzle), loss | lossOfGoal(puzzle.Goal), nil
	case PuyoNexus:
		return encodeNexus(puzzle.Field), lossOfMoves(puzzle.Moves) | lossOfGoal(puzzle.Goal), nil
	case Pon2:
		return encodePon2(puzzle), 0, nil
	}
	return "", 0, fmt.Errorf("unknown %v", format)
}

// An unsupportedError is for a good link to something that we don't model.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

func (e unsupportedError) Is(target error) bool { return target == errors.ErrUnsupported }

func unsupported(format string, args ...any) error {
	return unsupportedError(fmt.Sprintf(format, args...) + " is not supported")
}

var errNoField = errors.New("it holds no field; copy the whole link, with the part after the ?")

// inMove names the move that an error is about. Moves count from 1.
func inMove(earlier []nazo.Move, err error) error {
	return fmt.Errorf("move %d: %w", len(earlier)+1, err)
}
