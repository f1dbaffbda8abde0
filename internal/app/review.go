package app

import (
	"bufio"
	"bytes"
	"errors"
	"strings"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/drill"
	"github.com/tilefall/tilefall/internal/live"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/review"
	"github.com/tilefall/tilefall/puyo/nazo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// ReviewOptions say whose side of a match to review.
type ReviewOptions struct{ Player int }

// AsLinked is the player that a link names, or else the first.
const AsLinked = -1

// Options lists the settings.
func (o *ReviewOptions) Options() []option.Option {
	return []option.Option{option.Int("player", &o.Player, 0, 1)}
}

// EachReview calls each for every game of an input: saved matches, or links and puzzle texts.
func EachReview(in Input, options ReviewOptions, each func(review.Review) error) error {
	give := func(r review.Review, err error) error {
		if err != nil {
			return err
		}
		return each(r)
	}
	if !isJSON(&in) {
		wanted := Puzzles
		wanted.Matches = true
		return EachPuyo(in, wanted, func(p Puyo) error {
			if p.Match == nil {
				return give(Review(p))
			}
			match, err := live.Decode(p.Match.Code)
			if err != nil {
				return p.Fault(err)
			}
			side := options
			if side.Player == AsLinked {
				side.Player = p.Match.Player
			}
			return give(ReviewMatch(match, side, in.Limits))
		})
	}
	matches, err := versus.ReadRecords(in.Reader)
	if bad, ok := errors.AsType[*versus.RecordError](err); ok {
		return message.Wrap(bad.Err).At(in.Name, bad.Line, 0)
	} else if err != nil {
		return message.Wrap(err).At(in.Name, 0, 0)
	}
	for _, match := range matches {
		if err := give(ReviewMatch(match, options, in.Limits)); err != nil {
			return err
		}
	}
	return nil
}

// isJSON reports whether an input starts with an object, or a list of them. It leaves the input to be read again.
func isJSON(in *Input) bool {
	const before = "\xef\xbb\xbf\xff\xfe\x00 \t\r\n["
	reader := bufio.NewReader(in.Reader)
	in.Reader = reader
	start, _ := reader.Peek(reader.Size()) // whoever reads on meets any error
	for len(start) > 0 && strings.IndexByte(before, start[0]) >= 0 {
		start = start[1:]
	}
	return bytes.HasPrefix(start, []byte("{"))
}

// Review reviews the placed moves of a link or a puzzle text.
func Review(p Puyo) (review.Review, error) {
	replay, err := p.Replay()
	if err != nil {
		return review.Review{}, err
	}
	r := review.Of(review.Game{Record: p.AsPuzzle()}, replay)
	if len(r.Moves) == 0 {
		return r, p.Fault(message.New("review.no-moves"))
	}
	return r, nil
}

// ReviewMatch reviews one side of a match.
func ReviewMatch(record versus.Record, options ReviewOptions, limits Limits) (review.Review, error) {
	game, err := review.FromMatch(record, max(options.Player, 0))
	var replay nazo.Replay
	if err == nil {
		replay, err = game.Record.Replay()
	}
	if most := limits.Moves; err == nil && most > 0 {
		if len(replay.Turns) > most {
			err = message.New("limit.moves", "moves", len(replay.Turns), "most", most)
		}
		game.Record.Moves = game.Record.Moves[:min(len(game.Record.Moves), most)]
	}
	if err != nil {
		return review.Review{}, err
	}
	return review.Of(game, replay), nil
}

// DrillOptions name a form by its rows, and its side of the field.
type DrillOptions struct {
	Form     string
	Mirrored bool
}

// Options lists the settings.
func (o *DrillOptions) Options() []option.Option {
	return []option.Option{option.Text("form", "ROWS", &o.Form), option.Bool("mirrored", &o.Mirrored)}
}

// Drill says how far a field's placed moves have got with a form.
func Drill(p Puyo, options DrillOptions) (status drill.Status, err error) {
	forms, err := drill.ParseForms(options.Form)
	if err != nil {
		return status, err
	}
	if options.Mirrored {
		forms[0] = forms[0].Mirrored()
	}
	replay, err := p.Replay()
	if err != nil {
		return status, err
	}
	return drill.Judge(forms[0], replay), nil
}
