package review

import (
	"cmp"
	"slices"

	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/versus"
)

// An Option is one way to play a pair.
type Option struct {
	Placement puyo.Placement
	puyo.Turn
	Field     puyo.Field // after any chain
	Potential int        // the longest chain that key puyos would start there
	Ready     int        // the same, of those that a pair can reach
}

// worth is the longest chain that the option starts, or leaves ready.
func (o *Option) worth() int { return max(o.Chains, o.Ready) }

func try(field puyo.Field, pair puyo.Pair, at puyo.Placement) Option {
	game := puyo.Game{Field: field}
	turn, _ := game.Play(puyo.Move{Pair: pair, Placement: at, Placed: true}) // it is within reach
	o := Option{Placement: at, Turn: turn, Field: game.Field}
	o.Potential, o.Ready = potential(o.Field)
	return o
}

// options returns the ways to play a pair that do not end the game.
func options(field puyo.Field, pair puyo.Pair) (all []Option) {
	for at := range field.Placements(pair) {
		if o := try(field, pair, at); !o.Field.Dead() {
			all = append(all, o)
		}
	}
	return all
}

func potential(field puyo.Field) (longest, reachable int) {
	var keys [puyo.MaxKeys]puyo.Key
	var fields [puyo.MaxKeys]puyo.Field
	var counts [puyo.MaxKeys]uint8
	n := field.Keys(keys[:], fields[:])
	puyo.CountChains(counts[:], fields[:n])
	for i, count := range counts[:n] {
		if longest = max(longest, int(count)); !field.Dead() && field.CanReach(puyo.Placement{X: keys[i].X}) {
			reachable = max(reachable, int(count))
		}
	}
	return longest, reachable
}

// bestKey returns the key of the longest chain within reach. Without one, its Field is the field itself.
func bestKey(field puyo.Field) coach.Trigger {
	all := slices.DeleteFunc(coach.Triggers(field), func(t coach.Trigger) bool { return !t.Reachable })
	if len(all) == 0 || field.Dead() {
		return coach.Trigger{Field: field}
	}
	return all[0]
}

// outlook is the most that a field can be worth after the next of some pairs, or 0 if there is none.
func outlook(field puyo.Field, pairs []puyo.Pair) int {
	if len(pairs) == 0 {
		return 0
	}
	return mostWorth(options(field, pairs[0]))
}

func mostWorth(all []Option) (most int) {
	for i := range all {
		most = max(most, all[i].worth())
	}
	return most
}

// best returns the option with the highest rank, if any is above 0. Of equals it takes the one that does
// most with the next pair, keeps the most puyos joined, and splits least. None of that depends on the colors' names.
func (m *Move) best(rank func(*Option) int) *Option {
	all, top := slices.Clone(m.options), 1
	for i := range all {
		top = max(top, rank(&all[i]))
	}
	all = slices.DeleteFunc(all, func(o Option) bool { return rank(&o) < top })
	if len(all) == 0 {
		return nil
	}
	return new(slices.MaxFunc(all, func(a, b Option) int {
		return cmp.Or(
			outlook(a.Field, m.Pairs[1:])-outlook(b.Field, m.Pairs[1:]),
			b.Field.Connections().Ones-a.Field.Connections().Ones,
			versus.SplitFrames(m.Before, b.Placement)-versus.SplitFrames(m.Before, a.Placement))
	}))
}
