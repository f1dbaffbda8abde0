package app

import (
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo/link"
)

// ConvertOptions say what to make of a puzzle.
type ConvertOptions struct {
	To       string // the name of a link.Format; it has no default
	Unplaced bool   // leave out the placements, which would give the answer away
}

var formatNames = []string{"text", "ishikawa", "puyop", "puyonexus", "pon2", "pndsng"}

// Options lists the settings.
func (o *ConvertOptions) Options() []option.Option {
	return []option.Option{option.Word("to", &o.To, formatNames...), option.Bool("unplaced", &o.Unplaced)}
}

// Format returns the format that was asked for.
func (o ConvertOptions) Format() (link.Format, error) {
	format, err := link.ParseFormat(o.To)
	if err != nil {
		err = option.Missing("to", option.UseOneOf(formatNames...))
	}
	return format, err
}

// AsGiven reads puzzles for Convert: nothing falls, and nothing is played.
var AsGiven = read.PuyoOptions{Rules: rules.Tsu, KeepFloating: true}

// Convert writes a puzzle in another format, and says what that had to leave out.
func Convert(p Puyo, options ConvertOptions) (string, link.Loss, error) {
	format, err := options.Format()
	if err != nil {
		return "", 0, err
	}
	puzzle := p.AsPuzzle()
	if options.Unplaced {
		puzzle = puzzle.With(nil)
	}
	text, loss, err := link.Encode(puzzle, format)
	if err != nil {
		err = p.Fault(err)
	} else if p.CommentLine != 0 {
		p.from.tell(true, p.CommentLine, message.New("read.comments-dropped"))
	}
	return text, loss, err
}
