package app

import (
	"bufio"
	"bytes"
	"errors"
	"strings"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/drill"
	"github.com/tilefall/tilefall/internal/grid"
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

// EachReview calls each for every game of an input: links and puzzle texts, saved matches, or the page's link to a match.
func EachReview(in Input, options ReviewOptions, each func(review.Review) error) error {
	matches, err := readMatches(&in, &options)
	if bad, ok := errors.AsType[*versus.RecordError](err); ok {
		return message.Wrap(bad.Err).At(in.Name, bad.Line, 0)
	} else if err != nil {
		return message.Wrap(err).At(in.Name, 0, 0)
	}
	for _, match := range matches {
		r, err := ReviewMatch(match, options, in.Limits)
		if err == nil {
			err = each(r)
		}
		if err != nil {
			return err
		}
	}
	if matches != nil {
		return nil
	}
	return EachPuyo(in, Puzzles, func(p Puyo) error {
		r, err := Review(p)
		if err != nil {
			return err
		}
		return each(r)
	})
}

// The page's link to a match, or to the review of one side of it.
var matchLink = grid.Pattern(`^.*#/\w+\?m=([\w-]*)(?:&player=([01]))?\s*$`)

// readMatches returns nil, and leaves the input to be read again, if it holds none.
func readMatches(in *Input, options *ReviewOptions) ([]versus.Record, error) {
	const longestLink, marksAndBlanks = 1 << 16, "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
	reader := bufio.NewReaderSize(in.Reader, longestLink)
	in.Reader = reader
	start, _ := reader.Peek(longestLink) // whoever reads on meets any error
	for len(start) > 0 && strings.IndexByte(marksAndBlanks, start[0]) >= 0 {
		start = start[1:]
	}
	if bytes.HasPrefix(start, []byte("{")) {
		return versus.ReadRecords(reader)
	}
	if found := matchLink().FindSubmatch(start); found != nil {
		if string(found[2]) == "1" && options.Player == AsLinked {
			options.Player = 1
		}
		record, err := live.Decode(string(found[1]))
		return []versus.Record{record}, err
	}
	return nil, nil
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
