package puyo

import "github.com/tilefall/tilefall/internal/message"

// The real game deals one of so many sequences, of so many pairs.
const (
	Sequences      = 65536
	SequenceLength = 128
)

// Sequence returns the pairs that Puyo Puyo Champions deals in the sequence
// that players know by a number, from 1 to [Sequences]. After the last pair the
// game starts over with the first. Standard play has 4 colors; 3 and 5 exist too.
//
// The colors are the first of Red, Green, Blue, Yellow and Purple. The game
// itself may paint them differently.
func Sequence(number, colors int) ([]Pair, error) {
	if number < 1 || number > Sequences {
		return nil, message.New("bot.no-such-sequence", "number", number, "most", Sequences)
	}
	if colors < 3 || colors > 5 {
		return nil, message.New("bot.sequence-colors", "colors", colors)
	}
	d := dealer(number - 1)
	for range 5 { // the game picks its palette with these
		d.draw(2)
	}
	deck := d.shuffled(3)
	opening := [4]Cell(deck[:])
	for n := 4; n <= colors; n++ {
		deck = d.shuffled(n)
	}
	copy(deck[:], opening[:]) // so the first two pairs never have four colors
	pairs := make([]Pair, SequenceLength)
	for i := range pairs {
		pairs[i] = Pair{deck[2*i], deck[2*i+1]}
	}
	return pairs, nil
}

// A dealer is the game's random number generator.
type dealer uint32

// draw returns a number below n, which is a power of two.
func (d *dealer) draw(n int) int {
	*d = *d*0x5D588B65 + 0x269EC3
	return int(uint64(*d) * uint64(n) >> 32)
}

// shuffled returns a deck in which each block has traded puyos with the next, for three sizes of block.
func (d *dealer) shuffled(colors int) (deck [2 * SequenceLength]Cell) {
	for i := range deck {
		deck[i] = Red + Cell(i%colors)
	}
	for size := 16; size <= 64; size *= 2 {
		for block := 0; block+size < len(deck); block += size {
			for range size / 2 {
				here := block + d.draw(size)
				there := block + size + d.draw(size)
				deck[here], deck[there] = deck[there], deck[here]
			}
		}
	}
	return deck
}
