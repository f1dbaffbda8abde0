package versus

import (
	"encoding/json"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

type snapshot struct {
	Pairs   string
	Seed    uint32
	Lost    [2]bool
	Numbers []int
	Sides   [2]struct {
		Fields    [3]puyo.Field
		Gone      puyo.Mask
		Phase     Phase
		Direction puyo.Direction
		Flags     [2 + puyo.Columns]bool
	}
}

// numbers lists the counts of a match. None is ever negative.
func (m *Match) numbers() []*int {
	all := []*int{&m.frame}
	for i := range m.sides {
		s := &m.sides[i]
		all = append(all, &s.game.Placed, &s.game.Score, &s.game.Attack.Points, &s.since, &s.until, &s.input.Placement.X, &s.input.Frames, &s.input.Drop,
			&s.step, &s.steps, &s.score, &s.ready, &s.coming, &s.falls)
		for x := range s.fell {
			all = append(all, &s.fell[x])
		}
	}
	return all
}

// Snapshot returns the match as a text of about a kilobyte, from which [Restore] goes on in another
// process. It has the pairs to come, and is only for the same release: to keep a match, use a [Record].
func (m *Match) Snapshot() string {
	shot := snapshot{Seed: m.seed, Lost: m.lost}
	var pairs []string
	for _, pair := range m.sides[0].game.Pairs {
		pairs = append(pairs, pair.String())
	}
	shot.Pairs = strings.Join(pairs, " ")
	for _, n := range m.numbers() {
		shot.Numbers = append(shot.Numbers, *n)
	}
	for i, s := range &m.sides {
		to := &shot.Sides[i]
		to.Fields, to.Gone, to.Phase, to.Direction = [...]puyo.Field{s.game.Field, s.shown, s.next}, s.gone, s.phase, s.input.Placement.Direction
		to.Flags[0], to.Flags[1] = s.game.Attack.AllClear, s.game.Over
		copy(to.Flags[2:], s.game.Overflowed[:])
	}
	text, _ := json.Marshal(shot) // it has only plain values
	return string(text)
}

// Restore returns the match of a [Match.Snapshot].
func Restore(text string) (m Match, err error) {
	bad, numbers := message.New("versus.bad-snapshot"), m.numbers()
	var shot snapshot
	if json.Unmarshal([]byte(text), &shot) != nil || len(shot.Numbers) != len(numbers) {
		return Match{}, bad
	}
	var pairs []puyo.Pair
	for letters := range strings.SplitSeq(shot.Pairs, " ") {
		pair, err := puyo.ParsePair(letters)
		if pairs = append(pairs, pair); err != nil {
			return Match{}, bad
		}
	}
	for i, n := range shot.Numbers {
		if *numbers[i] = n; n < 0 || n > never {
			return Match{}, bad
		}
	}
	m.seed, m.lost = shot.Seed, shot.Lost
	for i, from := range &shot.Sides {
		s := &m.sides[i]
		s.game.Pairs, s.game.Field, s.shown, s.next = pairs, from.Fields[0], from.Fields[1], from.Fields[2]
		s.gone, s.phase, s.input.Placement.Direction = from.Gone, from.Phase, from.Direction
		s.game.Attack.AllClear, s.game.Over, s.game.Overflowed = from.Flags[0], from.Flags[1], [puyo.Columns]bool(from.Flags[2:])
		if !s.possible(m.frame) {
			return Match{}, bad
		}
	}
	return m, nil
}

// possible reports whether play can go on from a side's state.
func (s *side) possible(frame int) bool {
	const longestChain, most = 19, 1 << 28
	return s.phase <= Burying && s.since <= frame && frame <= min(s.until, MaxFrames) && s.steps <= longestChain && s.step <= s.steps &&
		max(s.game.Placed, s.game.Attack.Points, s.input.Drop, s.ready, s.coming) < most && s.game.Field.Settled() && s.next.Settled() && s.shown.Settled() &&
		(s.phase == Steering || s.game.Placed > 0 && s.until != never) && s.input.Placement.Valid() &&
		(s.phase != Steering || s.until == never || s.game.Field.CanReach(s.input.Placement))
}
