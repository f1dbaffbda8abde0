package app

import (
	"cmp"
	"context"
	"strings"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/live"
	"github.com/tilefall/tilefall/puyo/bot"
	"github.com/tilefall/tilefall/puyo/versus"
)

// StartVersus returns a match that is played on a screen, after the moves of an outline: see [live.Resume].
func StartVersus(outline versus.Record) (live.Forecast, error) {
	match, err := live.Resume(outline)
	if err != nil {
		return live.Forecast{}, err
	}
	return live.Step(match.Match, nil)
}

// StepVersus plays a decision in the match of a snapshot.
func StepVersus(state string, decision live.Decision) (live.Forecast, error) {
	match, err := versus.Restore(state)
	if err != nil {
		return live.Forecast{}, err
	}
	return live.Step(match, &decision)
}

// RivalOptions ask for the bot's move, as player 1, with the pair that is due at a frame.
type RivalOptions struct {
	Level, Frame int
	Seed         uint64
}

// Options lists the settings.
func (o *RivalOptions) Options() []option.Option {
	return []option.Option{option.Int("level", &o.Level, 1, bot.MaxLevel), option.Int("frame", &o.Frame, 0, versus.MaxFrames), option.Seed(&o.Seed)}
}

// Rival returns what the bot decides in the match of a snapshot, from a player's view of it.
func Rival(ctx context.Context, state string, o RivalOptions) (live.Decision, error) {
	const player = 1
	match, err := versus.Restore(state)
	if err != nil {
		return live.Decision{}, err
	}
	if match.Advance(o.Frame); !match.Due(player) {
		return live.Decision{}, versus.ErrNotDue
	}
	level, err := bot.Level(cmp.Or(o.Level, bot.MaxLevel), o.Seed)
	if err != nil {
		return live.Decision{}, err
	}
	view := match.View(player)
	input, err := level(ctx, view)
	return live.Decision{Player: player, Frame: view.Frame, Placement: input.Placement.String(), Drop: input.Drop, Locks: new(view.You.FreeAt + input.Frames)}, err
}

// A SavedMatch is a finished match, in each form that a screen needs.
type SavedMatch struct {
	Record versus.Record `json:"record"`
	Code   string        `json:"code"` // for a link
	live.Timeline
}

// FinishVersus completes the outline of a match: see [live.Finish].
func FinishVersus(outline versus.Record) (SavedMatch, error) { return savedMatch(live.Finish(outline)) }

// OpenMatch reads a link's code, or the first match of a file.
func OpenMatch(text string) (SavedMatch, error) { return savedMatch(ReadMatch(text)) }

// ReadMatch is OpenMatch for the record alone.
func ReadMatch(text string) (versus.Record, error) {
	if !strings.Contains(text, "{") {
		return live.Decode(strings.TrimSpace(text))
	}
	records, err := versus.ReadRecords(strings.NewReader(text))
	if err != nil {
		return versus.Record{}, err
	}
	return records[0], nil
}

func savedMatch(record versus.Record, err error) (SavedMatch, error) {
	if err != nil {
		return SavedMatch{}, err
	}
	timeline, err := live.TimelineOf(record)
	return SavedMatch{record, live.Encode(record), timeline}, err
}
