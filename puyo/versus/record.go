package versus

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tilefall/tilefall/puyo"
)

// Version is that of the records that this release writes.
const Version = 1

// A Record is a match as it is saved: one JSON object. [ReadRecords] reads them.
type Record struct {
	Version  int       `json:"version"`
	Sequence int       `json:"sequence"` // the pairs: see [puyo.Sequence]
	Colors   int       `json:"colors"`
	Seed     uint32    `json:"seed"`    // see [New]
	Players  [2]string `json:"players"` // their names, which play no part
	Frames   int       `json:"frames"`
	Winner   *int      `json:"winner"`            // nil for a draw
	Forfeit  string    `json:"forfeit,omitempty"` // why the loser did not play on, if that ended the match
	Moves    []Move    `json:"moves"`             // by frame, and then by player
}

// A Move is one pair of a match, and what followed it before the match ended.
type Move struct {
	Player    int                `json:"player"`
	Frame     int                `json:"frame"` // at which the pair locked
	Placement puyo.Placement     `json:"-"`
	Drop      int                `json:"drop"` // see [Input]
	Chains    int                `json:"chains"`
	Score     int                `json:"score"` // of the chain alone
	Sent      int                `json:"sent"`  // the garbage that was left after the offset
	Fell      *[puyo.Columns]int `json:"fell"`  // the garbage that then fell on this player, or nil
}

// MarshalJSON writes the placement as players do, such as "4N".
func (m Move) MarshalJSON() ([]byte, error) {
	type plain Move
	return json.Marshal(struct {
		plain
		Placement string `json:"placement"`
	}{plain(m), m.Placement.String()})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (m *Move) UnmarshalJSON(data []byte) error {
	type plain Move
	move := struct {
		*plain
		Placement string `json:"placement"`
	}{plain: (*plain)(m)}
	err := json.Unmarshal(data, &move)
	if err == nil {
		m.Placement, err = puyo.ParsePlacement(move.Placement)
	}
	return err
}

// A Recording is a match that keeps its record. To try something out, copy its Match.
type Recording struct {
	Match
	Record Record
}

// Start begins a match on one of the real game's sequences. See [puyo.Sequence] and [New].
func Start(sequence, colors int, seed uint32) (*Recording, error) {
	pairs, err := puyo.Sequence(sequence, colors)
	if err != nil {
		return nil, err
	}
	return &Recording{New(pairs, seed), Record{Version: Version, Sequence: sequence, Colors: colors, Seed: seed, Moves: []Move{}}}, nil
}

// Advance is [Match.Advance].
func (r *Recording) Advance(frame int) {
	for r.tick(frame, &r.Record) {
	}
}

// Next is [Match.Next].
func (r *Recording) Next() (player int, ok bool) { return r.next(&r.Record) }

// Forfeit ends the match at once, if it is not over, as a loss for a player who gives up or breaks the rules.
func (r *Recording) Forfeit(player int, reason string) {
	if !r.over() {
		if r.lost[player], r.Record.Forfeit = true, reason; reason == "" {
			r.Record.Forfeit = "resigned"
		}
		r.Record.note(&r.Match)
	}
}

// A Player decides what to do with the pair that is due.
type Player func(ctx context.Context, view View) (Input, error)

// Play plays the match to its end. A player's error, or an input that cannot be played, forfeits
// it, with the error's text as the reason. Play itself fails only if the context ends.
func (r *Recording) Play(ctx context.Context, players [2]Player) error {
	for player, ok := r.Next(); ok; player, ok = r.Next() {
		input, err := players[player](ctx, r.View(player))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil {
			err = r.Place(player, input)
		}
		if err != nil {
			r.Forfeit(player, err.Error())
		}
	}
	return nil
}

// A match that keeps no record calls these on nil.

func (r *Record) note(m *Match) {
	if r != nil {
		r.Frames = m.frame
		if winner, _ := m.Result(); winner != Draw {
			r.Winner = new(winner)
		}
	}
}

func (r *Record) locked(player, frame int, input Input, chain puyo.Result) {
	if r != nil {
		at := len(r.Moves)
		if at > 0 && player == 0 && r.Moves[at-1].Frame == frame { // the input came after the other's pair had locked
			at--
		}
		r.Moves = slices.Insert(r.Moves, at, Move{Player: player, Frame: frame, Placement: input.Placement, Drop: input.Drop, Chains: chain.Chains, Score: chain.Score})
	}
}

func (r *Record) sent(player, garbage int) {
	if r != nil {
		r.latest(player).Sent += garbage
	}
}

func (r *Record) fell(player int, counts [puyo.Columns]int) {
	if r != nil {
		r.latest(player).Fell = new(counts)
	}
}

func (r *Record) latest(player int) *Move {
	i := len(r.Moves) - 1
	for r.Moves[i].Player != player {
		i--
	}
	return &r.Moves[i]
}
