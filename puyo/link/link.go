// Package link reads and writes the links with which players share Puyo Puyo
// fields and puzzles, and a plain puzzle text that a person can type.
//
// A link holds its whole puzzle, so nothing is ever fetched. What Tilefall
// doesn't model, such as an iron puyo or another field size, is refused by
// name, with an error that matches [errors.ErrUnsupported].
package link

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A Format is a way to write a puzzle down.
type Format uint8

// The formats. Only Text holds every puzzle whole; Pon2 lacks only the title and the author.
const (
	Text      Format = iota // the puzzle text, as ParseText reads it
	Ishikawa                // ishikawapuyo.net and ips.karou.jp: most goals and garbage drops
	Puyop                   // puyop.com: a field and pairs
	PuyoNexus               // puyonexus.com/chainsim and inosendo.com/puyo/rensim: a field
	Pon2                    // 24ik.github.io/pon2, from release 0.28 on
	Pndsng                  // pndsng.com/puyo: a field
)

var formatNames = [...]string{"text", "ishikawa", "puyop", "puyonexus", "pon2", "pndsng"}

// String returns the name that ParseFormat reads.
func (f Format) String() string {
	if int(f) >= len(formatNames) {
		return fmt.Sprintf("Format(%d)", uint8(f))
	}
	return formatNames[f]
}

// ParseFormat reads text, ishikawa, puyop, puyonexus, pon2 or pndsng.
func ParseFormat(name string) (Format, error) {
	for format, known := range formatNames {
		if strings.EqualFold(name, known) {
			return Format(format), nil
		}
	}
	return 0, message.New("link.unknown-format", "text", name, "formats", formatNames[:])
}

// FormatOf returns the format of a link, going by its site alone: [Parse] may
// still refuse the rest. The error is for a text that is no link to a known site.
func FormatOf(link string) (Format, error) {
	address, err := parseAddress(link)
	return address.format, asError(err)
}

// An Error says why a link cannot be read.
type Error struct {
	// Code names the kind of fault, such as "link.unknown-site", "link.bad-character"
	// or "link.unsupported". Unlike the text it stays the same between releases.
	Code string
	Move int // the one at fault, from 1, or 0

	message *message.Message
}

func (e *Error) Error() string { return e.message.Error() }

// Unwrap returns the cause, which matches [errors.ErrUnsupported] if the link is good but not modeled.
func (e *Error) Unwrap() error { return e.message }

func asError(err error) error {
	if err == nil {
		return nil
	}
	e := &Error{message: message.Of(err)}
	cause := e.message
	for inner, ok := cause.Arg("cause").(error); ok; inner, ok = cause.Arg("cause").(error) {
		if cause = message.Of(inner); e.Move == 0 {
			e.Move, _ = cause.Arg("number").(int)
		}
	}
	e.Code = cause.ID
	return e
}

// Parse reads a link in any of the formats. It takes a link as chat programs
// and shells leave it: without the scheme, percent-encoded, in angle brackets
// or quotes, and with a fragment or tracking parameters.
//
// The puzzle is valid, but its field is not settled and its placements are
// not tried: [nazo.Puzzle.Replay] does both. Errors are of type [*Error].
func Parse(link string) (nazo.Puzzle, error) {
	address, err := parseAddress(link)
	if err != nil {
		return nazo.Puzzle{}, asError(err)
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
	case Pndsng:
		puzzle, err = parsePndsng(address)
	}
	if err == nil {
		err = puzzle.Validate()
	}
	if err != nil {
		return nazo.Puzzle{}, asError(message.New("link.bad-link", "format", address.format.String(), "cause", err))
	}
	return puzzle, nil
}

// Encode writes a puzzle in a format, and says what the format could not hold.
// A link has no final newline, and the puzzle text has one. The error is for a
// puzzle that is not valid, an unknown format, or a result of over 128 KiB,
// which could not be read back.
func Encode(puzzle nazo.Puzzle, format Format) (string, Loss, error) {
	if err := puzzle.Validate(); err != nil {
		return "", 0, err
	}
	text, loss, err := encode(puzzle, format)
	if len(text) > maxLength {
		return "", 0, message.New("link.limit-written", "format", format.String(), "kib", maxLength>>10)
	}
	if err == nil && format != Text && puzzle.Title+puzzle.Author != "" {
		loss |= LostTitle
	}
	return text, loss, err
}

func encode(puzzle nazo.Puzzle, format Format) (_ string, loss Loss, _ error) {
	switch format {
	case Text:
		return puzzletext.Write(puzzle), 0, nil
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
	case Pndsng:
		return encodePndsng(puzzle.Field), lossOfMoves(puzzle.Moves) | lossOfGoal(puzzle.Goal), nil
	}
	return "", 0, message.New("link.unknown-format", "text", format.String(), "formats", formatNames[:])
}

// unsupported is for a good link to something that we don't model.
func unsupported(what *message.Message) error {
	return message.New("link.unsupported", "what", what, "is", errors.ErrUnsupported)
}

var errNoField = message.New("link.no-field")

// inMove names the move that an error is about. Moves count from 1.
func inMove(earlier []nazo.Move, err error) error {
	return message.New("link.in-move", "number", len(earlier)+1, "cause", err)
}
