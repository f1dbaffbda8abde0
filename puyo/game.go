package puyo

import "github.com/tilefall/tilefall/internal/message"

// A Game is one player's game of Tsu, advanced a move at a time. It is a value: a
// copy goes on by itself, and no move allocates. The zero value is the empty field,
// with no pairs to come. A field that is not [Field.Settled] must be settled first.
type Game struct {
	Field Field
	// Pairs are dealt in order, and start over when they run out. Copies share them, and none changes them.
	Pairs  []Pair
	Placed int    // the pairs so far
	Score  int    // of all chains so far
	Attack Attack // the remainder, and a waiting all clear
	// Overflowed has the columns over which a pair has lost a puyo, above row 13.
	Overflowed [Columns]bool
	// Over says that the last move left the field [Field.Dead].
	Over bool
}

// A Turn is what one move did.
type Turn struct {
	Start    Field // with the move's puyos, before anything popped; its Steps tell the chain
	Result         // the chain, if there was one
	Sent     int   // garbage puyos, with what earlier chains carried over
	AllClear bool  // the chain left the field empty
}

// The reasons why a well-formed move cannot be played.
var (
	ErrUnreachable error = message.New("nazo.unreachable")
	ErrGameOver    error = message.New("nazo.dead")
	ErrNotPlaced   error = message.New("puyo.not-placed")
)

// Pair returns the pair in hand for 0, the next one for 1, and so on. It panics if the game has no Pairs.
func (g *Game) Pair(ahead int) Pair { return g.Pairs[(g.Placed+ahead)%len(g.Pairs)] }

// Place plays the pair in hand.
func (g *Game) Place(at Placement) (Turn, error) {
	return g.Play(Move{Pair: g.Pair(0), Placement: at, Placed: true})
}

// Play drops a placed pair, which takes the place of the one in hand, or garbage, and
// plays the chain to its end. A move that returns an error changes nothing.
func (g *Game) Play(move Move) (Turn, error) {
	switch err := move.Validate(); {
	case err != nil:
		return Turn{}, err
	case g.Over:
		return Turn{}, ErrGameOver
	case move.Hard:
		g.Field.DropHardGarbage(move.Garbage)
	case move.IsDrop():
		g.Field.DropGarbage(move.Garbage)
	case !move.Placed:
		return Turn{}, ErrNotPlaced
	case !g.Field.CanReach(move.Placement):
		return Turn{}, ErrUnreachable
	default:
		if _, second := g.Field.Landing(move.Placement); second.Y >= Rows {
			g.Overflowed[second.X] = true
		}
		g.Field.Place(move.Pair, move.Placement)
		g.Placed++
	}
	turn := Turn{Start: g.Field}
	turn.Result = g.Field.Run()
	turn.Sent, turn.AllClear = g.Attack.Send(turn.Score), turn.Chains > 0 && g.Field == Field{}
	g.Attack.AllClear = g.Attack.AllClear || turn.AllClear
	g.Score, g.Over = g.Score+turn.Score, g.Field.Dead()
	return turn, nil
}
