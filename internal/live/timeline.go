// Package live serves a screen that shows a match as it is played, and keeps no rules of its own.
//
// The screen holds a snapshot of the match, and sends it back with each new input. It gets a
// [Timeline] of all that follows until both players are due again, and plays that by its own clock.
// An input changes nothing before its pair has landed, so an answer has 28 frames to arrive in.
package live

import (
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A Timeline is how both sides look from some frame to the end of the match.
type Timeline struct {
	Sides  [2][]Look `json:"sides"`
	Frames int       `json:"frames"` // at which the match ends, if no other input comes
	Winner *int      `json:"winner"`
}

// A Look is a side's [versus.Display] from a frame on.
type Look struct {
	Frame int    `json:"frame"`
	Phase string `json:"phase"`
	Since int    `json:"since"`
	Until *int   `json:"until"` // nil while the player has not decided

	Field puyo.Field `json:"field"`
	After puyo.Field `json:"after"`
	Gone  puyo.Mask  `json:"gone,omitzero"`
	Pair  string     `json:"pair"`
	Next  [2]string  `json:"next"`
	Path  [][3]int   `json:"path,omitempty"` // of a pair whose placement is decided

	Placed   int  `json:"placed"`
	Step     int  `json:"step"`
	Ready    int  `json:"ready"`
	Coming   int  `json:"coming"`
	Score    int  `json:"score"`
	AllClear bool `json:"allClear"`
	Rate     int  `json:"rate"` // see [versus.View]
}

// timelineOf follows a match, which advance moves, to its end.
func timelineOf(m *versus.Match, advance func(frame int)) (t Timeline) {
	var last [2]versus.Display
	for advance(m.Frame()); ; {
		next := versus.MaxFrames
		for player := range last {
			d := m.Display(player)
			if d.Length >= 0 {
				next = min(next, m.Frame()-d.Elapsed+d.Length)
			}
			if d.Elapsed -= m.Frame(); d != last[player] {
				last[player], t.Sides[player] = d, append(t.Sides[player], lookOf(m, player))
			}
		}
		if winner, over := m.Result(); over {
			if t.Frames = m.Frame(); winner != versus.Draw {
				t.Winner = &winner
			}
			return t
		}
		advance(next)
	}
}

func lookOf(m *versus.Match, player int) Look {
	d := m.Display(player)
	since := m.Frame() - d.Elapsed
	look := Look{
		Frame: m.Frame(), Phase: d.Phase.String(), Since: since, Field: d.Field, After: d.After, Gone: d.Gone, Pair: d.Pair.String(),
		Placed: m.Game(player).Placed, Rate: m.View(player).Rate, Step: d.Step, Ready: d.Ready, Coming: d.Coming, Score: d.Score, AllClear: d.AllClear,
	}
	previews := d.Pairs[:]
	if d.Phase == versus.Steering {
		previews = previews[1:]
	}
	if look.Next = [2]string{previews[0].String(), previews[1].String()}; d.Length >= 0 {
		if look.Until = new(since + d.Length); d.Phase <= versus.Landing {
			look.Path = path(d.Field, d.Input.Placement)
		}
	}
	return look
}

// TimelineOf returns the whole of a saved match.
func TimelineOf(record versus.Record) (Timeline, error) {
	replay, err := record.Replay()
	if err != nil {
		return Timeline{}, err
	}
	return timelineOf(&replay.Match, replay.Advance), nil
}
