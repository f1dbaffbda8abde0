package live

import (
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// A Decision is what a player has done with a pair.
type Decision struct {
	Player    int    `json:"player"`
	Frame     int    `json:"frame"` // at which it was made
	Placement string `json:"placement"`
	Drop      int    `json:"drop"`
	// Locks is the frame at which the pair locks, or Frame if that is later. With nil, the pair is steered at best speed.
	Locks *int `json:"locks"`
}

// A Forecast is a match after a decision.
type Forecast struct {
	Timeline
	State    string       `json:"state"`    // see [versus.Restore]
	Move     *versus.Move `json:"move"`     // the decision, as [Resume] takes it
	Steering []Node       `json:"steering"` // for the next pair of player 0 that is not decided, if one is left
}

// Step plays a decision, unless it is nil, and looks ahead. One that comes after the end of the match is dropped.
func Step(m versus.Match, d *Decision) (f Forecast, err error) {
	if d != nil {
		if f.Move, err = d.play(&m); err != nil {
			return f, err
		}
	}
	f.State = m.Snapshot()
	f.Timeline = timelineOf(&m, m.Advance)
	if last := m.Display(0); last.Length < 0 && !last.Lost {
		f.Steering = Steering(last.Field)
	}
	return f, nil
}

func (d *Decision) play(m *versus.Match) (*versus.Move, error) {
	at, err := puyo.ParsePlacement(d.Placement)
	if err != nil {
		return nil, err
	}
	if uint(d.Player) > 1 {
		return nil, versus.ErrNotDue
	}
	m.Advance(d.Frame)
	if _, over := m.Result(); over {
		return nil, nil
	}
	now := m.Display(d.Player)
	since, input := m.Frame()-now.Elapsed, versus.Quickest(now.Field, at)
	if d.Locks != nil {
		input.Frames, input.Drop = *d.Locks-since, min(d.Drop, versus.MaxDrop)
	}
	input.Frames = max(input.Frames, now.Elapsed)
	return &versus.Move{Player: d.Player, Frame: since + input.Frames, Placement: at, Drop: input.Drop}, m.Place(d.Player, input)
}

// Resume plays the outline of a match up to its Frames. An outline is a record that
// needs of each move only the player, the frame, the placement and the drop.
func Resume(outline versus.Record) (*versus.Recording, error) {
	match, err := versus.Start(outline.Sequence, outline.Colors, outline.Seed)
	if err != nil {
		return nil, err
	}
	match.Record.Players = outline.Players
	var left [2][]versus.Move
	for _, move := range outline.Moves {
		left[move.Player&1] = append(left[move.Player&1], move)
	}
	for waiting, over := false, false; !waiting && !over; _, over = match.Result() {
		next := outline.Frames
		waiting = true
		for player, moves := range left {
			if match.Due(player) && len(moves) > 0 {
				since := match.Frame() - match.Display(player).Elapsed
				if err := match.Place(player, versus.Input{Placement: moves[0].Placement, Frames: moves[0].Frame - since, Drop: moves[0].Drop}); err != nil {
					return nil, err
				}
				left[player] = moves[1:]
			}
			if d := match.Display(player); d.Length >= 0 && match.Frame()-d.Elapsed+d.Length <= next {
				next, waiting = match.Frame()-d.Elapsed+d.Length, false
			}
		}
		match.Advance(next)
	}
	return match, nil
}

// Finish makes a record of an outline. If the match is not over by then, the winner's opponent forfeits.
func Finish(outline versus.Record) (versus.Record, error) {
	match, err := Resume(outline)
	if err != nil {
		return versus.Record{}, err
	}
	loser := 0
	if outline.Winner != nil && *outline.Winner == 0 {
		loser = 1
	}
	match.Forfeit(loser, outline.Forfeit)
	return match.Record, nil
}
