// Package versus plays Puyo Puyo Tsu for two: garbage and its offset, all clears,
// margin time, and time in frames of 1/60 s. docs/versus.md has the rules.
//
// A [Match] waits for no clock. Whenever a player's pair is due, give it an [Input]:
// a placement, and the frames that it takes. Then let time pass, with [Match.Next] from
// one decision to the next, or with [Match.Advance] frame by frame. A player decides from
// a [View], and a screen draws a [Display]. A [Recording] is a match that keeps its
// [Record], which can be saved as JSON and replayed.
//
// The same pairs, seed and inputs give the same match on every machine, and
// exchanging the two players gives its exact mirror image.
package versus

import (
	"math"
	"math/rand/v2"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// MaxFrames is the frame at which a match that nobody has lost is a draw: ten minutes.
const MaxFrames = 10 * 60 * 60

// Draw stands for the winner of a match that has none.
const Draw = -1

// A Match is one game between the players 0 and 1. It is a value: a copy goes on by itself, and nothing allocates.
type Match struct {
	frame int
	seed  uint32
	sides [2]side
	lost  [2]bool
}

// A Phase is what a side is busy with.
type Phase uint8

// A move goes through the phases in this order. The last two may be absent, and Popping comes once for each step.
const (
	Steering Phase = iota // the pair is in the player's hands
	Landing               // it has locked, and may split
	Popping               // one step of a chain
	Burying               // garbage falls
)

// String returns "steering", "landing", "popping" or "burying".
func (p Phase) String() string { return [...]string{"steering", "landing", "popping", "burying"}[p%4] }

type side struct {
	game          puyo.Game // its field and score are ahead of a running chain
	phase         Phase
	since, until  int // the frames of the phase; until is never while the player has not decided
	input         Input
	shown         puyo.Field // as the phase began
	next          puyo.Field // as it will end
	gone          puyo.Mask
	step, steps   int
	score         int
	ready, coming int
	falls         int
	fell          [puyo.Columns]int
}

const never = math.MaxInt32

// An Input is what a player does with one pair.
type Input struct {
	Placement puyo.Placement
	Frames    int // from when the pair was due until it locks
	Drop      int // points for pressing it down: one a row, up to MaxDrop
}

// MaxDrop leaves room for a pair that was kicked up and dropped again.
const MaxDrop = 30

// Quickest returns the input that makes a placement at the best speed, which is that of bots.
// The placement must be [puyo.Placement.Valid].
func Quickest(field puyo.Field, at puyo.Placement) Input {
	frames, rows, _ := timing.Pair(&field, at)
	return Input{at, frames, rows}
}

// SplitFrames returns the time that a placement costs because the pair splits, and one puyo falls on alone.
func SplitFrames(field puyo.Field, at puyo.Placement) int {
	_, _, landing := timing.Pair(&field, at)
	_, _, whole := timing.Pair(&field, puyo.Placement{X: at.X})
	return landing - whole
}

// The reasons, beside those of [puyo.Game.Play], why a match refuses an input.
var (
	ErrNotDue error = message.New("versus.not-due")
	ErrTiming error = message.New("versus.timing")
)

// New starts a match in which both players draw from the same pairs, of which there
// must be some. The seed chooses the columns of garbage that fills no whole row.
func New(pairs []puyo.Pair, seed uint32) Match {
	s := side{game: puyo.Game{Pairs: pairs}, until: never}
	return Match{seed: seed, sides: [2]side{s, s}}
}

// Frame returns the time that has passed.
func (m *Match) Frame() int { return m.frame }

// Game returns a player's own game, as it will be when any running chain has ended. Its Attack is the present one.
func (m *Match) Game(player int) puyo.Game { return m.sides[player].game }

// Result reports whether the match is over, and if so who has won: 0, 1 or [Draw].
func (m *Match) Result() (winner int, over bool) {
	switch {
	case m.lost[0] == m.lost[1]:
		return Draw, m.lost[0] || m.frame >= MaxFrames
	case m.lost[0]:
		return 1, true
	}
	return 0, true
}

func (m *Match) over() bool { return m.lost[0] || m.lost[1] || m.frame >= MaxFrames }

// Due reports whether the match is waiting for a player's input. Time may pass even so, as it does for a slow player.
func (m *Match) Due(player int) bool { return m.sides[player].until == never && !m.over() }

// Place takes the input for a pair that is due. The pair locks at the present frame or
// a later one, and until time reaches that, the opponent sees nothing of it. An input that
// returns an error changes nothing.
func (m *Match) Place(player int, input Input) error {
	s := &m.sides[player]
	switch {
	case !m.Due(player):
		return ErrNotDue
	case !s.game.Field.CanReach(input.Placement):
		return puyo.ErrUnreachable
	case input.Frames < m.frame-s.since || input.Frames > MaxFrames || input.Drop < 0 || input.Drop > MaxDrop:
		return ErrTiming
	}
	s.input, s.until = input, s.since+input.Frames
	return nil
}

// Advance lets time pass up to a frame, or to the end of the match.
func (m *Match) Advance(frame int) {
	for m.tick(frame, nil) {
	}
}

// Next lets time pass until a player is due, and returns that player. It returns false when the match is over.
func (m *Match) Next() (player int, ok bool) { return m.next(nil) }

func (m *Match) next(record *Record) (player int, ok bool) {
	for !m.Due(0) && !m.Due(1) && m.tick(MaxFrames, record) {
	}
	if m.Due(0) {
		return 0, true
	}
	return 1, m.Due(1)
}

// tick plays the next frame in which something happens, if that is within the limit, and otherwise moves on to the limit.
func (m *Match) tick(limit int, record *Record) (happened bool) {
	if m.over() {
		return false
	}
	limit, frame := min(limit, MaxFrames), min(m.sides[0].until, m.sides[1].until)
	if frame > limit {
		m.frame = max(m.frame, limit)
		record.note(m)
		return false
	}
	for player, resting := range m.play(frame, record) {
		switch s := &m.sides[player]; {
		case !resting:
		case s.phase != Burying && s.ready > 0:
			s.bury(frame, m.seed)
			record.fell(player, s.fell)
		default:
			s.begin(Steering, frame, never-frame)
			s.game.Over = s.game.Field.Dead()
			m.lost[player] = s.game.Over
		}
	}
	record.note(m)
	return true
}

// play advances both sides through a frame, short of any fall of garbage, and returns which have come to rest.
func (m *Match) play(frame int, record *Record) (resting [2]bool) {
	m.frame = frame
	var sent [2]int
	for player := range m.sides {
		switch s := &m.sides[player]; {
		case s.until != frame:
		case s.phase == Steering:
			record.locked(player, frame, s.input, s.lock(frame))
		case s.step < s.steps:
			sent[player] = s.pop(frame)
		default:
			resting[player] = true
		}
	}
	for player := range m.sides {
		s, other := &m.sides[player], &m.sides[1-player]
		if left := sent[player] - sent[1-player]; left > 0 { // steps of one frame offset each other
			other.coming += left
			record.sent(player, left)
		}
		if resting[player] && s.phase == Popping {
			other.ready, other.coming = other.ready+other.coming, 0
			s.game.Attack.AllClear = s.game.Field == puyo.Field{}
		}
	}
	return resting
}

func (s *side) begin(phase Phase, frame, length int) {
	s.phase, s.since, s.until, s.shown = phase, frame, frame+length, s.next
}

func (s *side) lock(frame int) puyo.Result {
	_, _, landing := timing.Pair(&s.game.Field, s.input.Placement)
	attack := s.game.Attack
	attack.Points += s.input.Drop
	turn, _ := s.game.Place(s.input.Placement) // Match.Place has checked it
	s.game.Attack = attack                     // the steps send one by one, each at its frame's rate
	s.begin(Landing, frame, landing)
	s.next, s.step, s.steps, s.score = turn.Start, 0, turn.Chains, s.score+s.input.Drop
	return turn.Result
}

// pop starts a step, and returns its garbage that is left after the offset.
func (s *side) pop(frame int) (sent int) {
	after := s.next
	gone, score := after.Pop(s.step + 1)
	s.begin(Popping, frame, timing.FirstStep(s.next))
	s.next, s.gone, s.step, s.score = after, gone, s.step+1, s.score+score
	return timing.Offset(timing.Send(&s.game.Attack, score, timing.Rate(frame)), &s.coming, &s.ready)
}

// bury lets ready garbage fall. A player's nth fall has the same luck as the other's nth.
func (s *side) bury(frame int, seed uint32) {
	var random rand.PCG
	random.Seed(uint64(seed), uint64(s.falls))
	count := min(s.ready, timing.MostGarbage)
	s.fell, s.ready, s.falls = timing.Spread(count, random.Uint64()), s.ready-count, s.falls+1
	s.begin(Burying, frame, timing.Garbage(&s.game.Field, s.fell))
	s.game.Field.DropGarbage(s.fell)
	s.next = s.game.Field
}
