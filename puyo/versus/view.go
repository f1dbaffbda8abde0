package versus

import (
	"encoding/json"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// A View is what a player knows. As JSON it is the line that an outside program gets from tilefall match.
type View struct {
	Frame    int  `json:"frame"`
	Rate     int  `json:"rate"` // the points that make one garbage puyo
	You      Side `json:"you"`
	Opponent Side `json:"opponent"`
}

// A Side is one player, as things will stand when the chains that are running have ended.
type Side struct {
	Field     puyo.Field   `json:"field"`
	Pairs     [3]puyo.Pair `json:"-"`         // the one in hand, or else the next, and two more
	Ready     int          `json:"ready"`     // garbage that waits above this side, and can fall
	Coming    int          `json:"coming"`    // garbage from the other side's running chain, which cannot fall before that ends
	Falling   int          `json:"falling"`   // how much of Ready will fall before this side's next pair
	Chains    int          `json:"chains"`    // the length of this side's running chain, or 0
	Remainder int          `json:"remainder"` // points that are not garbage yet
	AllClear  bool         `json:"allClear"`  // the next chain sends 30 more
	FreeAt    int          `json:"freeAt"`    // the frame at which the first of Pairs is or was due
}

// MarshalJSON writes the pairs as letters, such as "RB".
func (s Side) MarshalJSON() ([]byte, error) {
	type plain Side
	return json.Marshal(struct {
		plain
		Pairs [3]string `json:"pairs"`
	}{plain(s), [3]string{s.Pairs[0].String(), s.Pairs[1].String(), s.Pairs[2].String()}})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Side) UnmarshalJSON(data []byte) error {
	type plain Side
	side := struct {
		*plain
		Pairs [3]string `json:"pairs"`
	}{plain: (*plain)(s)}
	err := json.Unmarshal(data, &side)
	for i := 0; i < len(s.Pairs) && err == nil; i++ {
		s.Pairs[i], err = puyo.ParsePair(side.Pairs[i])
	}
	return err
}

// View returns what a player knows. It has no pair beyond the previews, and no input that has not locked.
func (m *Match) View(player int) View {
	future := *m
	var freeAt [2]int
	for i := range future.sides {
		if s := &future.sides[i]; s.phase == Steering {
			freeAt[i], s.until = s.since, never
		}
	}
	for future.sides[0].until != never || future.sides[1].until != never {
		for i, resting := range future.play(min(future.sides[0].until, future.sides[1].until), nil) {
			if resting {
				freeAt[i], future.sides[i].until = future.frame, never
			}
		}
	}
	side := func(i int) Side {
		now, later := &m.sides[i], &future.sides[i]
		game, waiting := &later.game, later.ready+later.coming
		s := Side{Field: game.Field, Pairs: now.pairs(), Ready: min(now.ready, waiting), Remainder: game.Attack.Points, AllClear: game.Attack.AllClear, FreeAt: freeAt[i]}
		if s.Coming = waiting - s.Ready; now.phase == Landing || now.phase == Popping {
			s.Chains, s.Falling = now.steps, min(s.Ready, timing.MostGarbage)
		}
		if s.Falling > 0 { // its columns are not known yet, so this may be a few frames off
			s.FreeAt += timing.Garbage(&s.Field, timing.Spread(s.Falling, 0))
		}
		return s
	}
	return View{m.frame, timing.Rate(m.frame), side(player), side(1 - player)}
}

func (s *side) pairs() [3]puyo.Pair {
	return [3]puyo.Pair{s.game.Pair(0), s.game.Pair(1), s.game.Pair(2)}
}

// A Display is what a screen shows of one side, at the present frame.
type Display struct {
	Phase Phase
	// Elapsed frames of the phase have passed, of Length in all. While the player has not decided, Length is -1.
	Elapsed, Length int
	// Field is as the phase began, and After as it will end.
	Field, After puyo.Field
	// Pairs are the one in hand and the previews while Steering, and otherwise the next three, of which a player sees two.
	Pairs [3]puyo.Pair
	// Pair and Input are those of the move that is under way. While the player has not decided, Input is zero.
	Pair  puyo.Pair
	Input Input

	Step    int               // while Popping: which step of its chain this is, from 1
	Gone    puyo.Mask         // while Popping: the places in Field that vanish
	Garbage [puyo.Columns]int // while Burying: how much falls on each column of Field

	Ready, Coming int  // the garbage that waits above this side so far
	Score         int  // of the steps so far, and of soft drops
	AllClear      bool // the next chain sends 30 more
	Lost          bool
}

// Display returns what a side shows.
func (m *Match) Display(player int) Display {
	s := &m.sides[player]
	d := Display{
		Phase: s.phase, Elapsed: m.frame - s.since, Length: s.until - s.since, Field: s.shown, After: s.next, Pairs: s.pairs(), Pair: s.game.Pair(0),
		Input: s.input, Ready: s.ready, Coming: s.coming, Score: s.score, AllClear: s.game.Attack.AllClear, Lost: m.lost[player],
	}
	if s.phase != Steering {
		d.Pair = s.game.Pair(-1)
	}
	switch {
	case s.until == never:
		d.Length, d.Input = -1, Input{}
	case s.phase == Popping:
		d.Step, d.Gone = s.step, s.gone
	case s.phase == Burying:
		d.Garbage = s.fell
	}
	return d
}
