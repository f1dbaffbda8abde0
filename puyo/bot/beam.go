package bot

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// A move is how a position was reached from one of the layer before.
type move struct {
	firsts     kernel.Placements // the placements of the pair in hand that lead here
	overflowed kernel.Placements // the columns that have lost a puyo over the top
	parent     uint16
	placement  uint8
}

// A layer is the positions that are equally many moves ahead.
type layer struct {
	fields []puyo.Field
	moves  []move
	values []int32
}

func (l *layer) reset() { l.fields, l.moves, l.values = l.fields[:0], l.moves[:0], l.values[:0] }

// take appends one position of a layer.
func (l *layer) take(from *layer, i int) {
	l.fields, l.moves, l.values = append(l.fields, from.fields[i]), append(l.moves, from.moves[i]), append(l.values, from.values[i])
}

// only drops the positions that a first move does not lead to.
func (l *layer) only(first uint8) {
	all := *l
	l.reset()
	for i, m := range all.moves {
		if m.firsts.Has(first) {
			l.take(&all, i)
		}
	}
}

// A shot is a move that ends a line of play: it fires the chain, or is the game's last.
type shot struct {
	move
	score int
}

// A beam goes ahead one pair at a time, and keeps only the best positions.
type beam struct {
	evaluator network.Evaluator
	expansion kernel.Expansion
	children  layer
	kept      layer
	shots     []shot
	seen      []int32 // a hash table of places in children, plus one
	ranks     []uint64
}

// beams saves each search the making of its own, which is large.
var beams sync.Pool

func takeBeam() *beam {
	if b, ok := beams.Get().(*beam); ok {
		return b
	}
	return new(beam)
}

func (b *beam) release() { beams.Put(b) }

// expand sets children to the evaluated fields that a pair can make of the
// parents, and shots to the moves that fire.
func (b *beam) expand(parents *layer, pair puyo.Pair, movesLeft int) {
	b.children.reset()
	b.shots = b.shots[:0]
	size := 2 << bits.Len(uint(len(parents.fields)*kernel.MaxPlacements))
	b.seen = slices.Grow(b.seen[:0], size)[:size]
	clear(b.seen)
	prepared := kernel.PairOf(kernel.Code(pair.Pivot), kernel.Code(pair.Second))
	for i := range parents.fields {
		parent := (*kernel.Field)(&parents.fields[i])
		triggers := prepared.Triggers(parent)
		losing, overflowed := kernel.Overflowing(parent.Filled()), parents.moves[i].overflowed
		fields := b.expansion.Expand(parent, prepared, placementsOf(&parents.fields[i], pair, overflowed))
		for j := range fields {
			m := move{parents.moves[i].firsts, overflowed | losing&(1<<b.expansion.Placements[j]), uint16(i), b.expansion.Placements[j]}
			if m.firsts == 0 {
				m.firsts = 1 << m.placement
			}
			f := (*puyo.Field)(&fields[j])
			var chain puyo.Result
			if triggers.Has(m.placement) {
				chain = f.Run()
			}
			switch {
			case f.Dead():
			case chain.Chains >= network.FinalSteps || movesLeft == 0:
				b.shots = append(b.shots, shot{m, chain.Score})
			default:
				b.add(f, m)
			}
		}
	}
	c := &b.children
	c.values = slices.Grow(c.values, len(c.fields))[:len(c.fields)]
	b.evaluator.Values(c.values, c.fields, movesLeft, network.Learned())
}

// placementsOf returns where a pair can go, short of losing a second puyo over one column.
func placementsOf(f *puyo.Field, pair puyo.Pair, overflowed kernel.Placements) kernel.Placements {
	filled := (*kernel.Field)(f).Filled()
	distinct := kernel.Distinct(kernel.Code(pair.Pivot), kernel.Code(pair.Second))
	return kernel.Reach(filled) & distinct &^ (kernel.Overflowing(filled) & overflowed)
}

// add adds a child, or merges it with an equal one.
func (b *beam) add(f *puyo.Field, m move) {
	c := &b.children
	for slot := int(f.Hash() >> 40); ; slot++ {
		switch at := &b.seen[slot&(len(b.seen)-1)]; {
		case *at == 0:
			c.fields, c.moves = append(c.fields, *f), append(c.moves, m)
			*at = int32(len(c.fields))
			return
		case c.fields[*at-1] == *f:
			c.moves[*at-1].firsts |= m.firsts
			return
		}
	}
}

// keep sets a layer to the best of the children, best first.
func (b *beam) keep(to *layer, width int) {
	from := &b.children
	b.ranks = b.ranks[:0]
	for i, value := range from.values {
		b.ranks = append(b.ranks, uint64(1<<31-1-int64(value))<<32|uint64(i))
	}
	best := smallest(b.ranks, width)
	to.reset()
	for _, rank := range best {
		to.take(from, int(uint32(rank)))
	}
}

// smallest returns the n smallest of different numbers, in order. It drops the
// larger ones as quicksort would, so as not to sort them.
func smallest(numbers []uint64, n int) []uint64 {
	for low := 0; len(numbers) > n+n/2+2; {
		middle := (low + len(numbers)) / 2
		last := len(numbers) - 1
		numbers[middle], numbers[last] = numbers[last], numbers[middle]
		pivot, below := numbers[last], low
		for i := low; i < last; i++ {
			number := numbers[i]
			numbers[i], numbers[below] = numbers[below], number
			_, less := bits.Sub64(number, pivot, 0)
			below += int(less)
		}
		numbers[below], numbers[last] = pivot, numbers[below]
		if below >= n {
			numbers = numbers[:below]
		} else {
			low = below + 1
		}
	}
	slices.Sort(numbers)
	return numbers[:min(n, len(numbers))]
}
