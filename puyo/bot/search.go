package bot

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// A search is the thinking about one move. A beam goes through the visible
// pairs, and from there along each of several guesses at the later ones. The
// placement that does best over all the guesses wins.
type search struct {
	Position // at rest, and with an end
	shape
	ctx       context.Context
	options   Options
	colors    []puyo.Cell
	positions atomic.Int64
}

// patience returns the moves that a game without end is given: those that fill
// the field, and some to spare. An empty field gets as many as a whole game has,
// and a full one few, or the bot would tidy up for ever.
func patience(room int) int {
	const cells, leastSpare = puyo.Columns * puyo.Rows, 4
	return leastSpare + room*(GameMoves-leastSpare)/cells
}

func newSearch(ctx context.Context, p Position, options Options) (*search, error) {
	p.Pairs = p.Pairs[:min(len(p.Pairs), MaxVisible)]
	options, err := options.complete()
	if err = cmp.Or(err, checkPairs(p.Pairs)); err != nil {
		return nil, err
	}
	if p.MovesLeft < 0 {
		return nil, negative("MovesLeft")
	}
	p.Field.Settle()
	p.Field.Run()
	room := p.Field.Count(puyo.Empty)
	p.MovesLeft = min(cmp.Or(p.MovesLeft, patience(room)), 2*network.GameMoves)
	p.Pairs = p.Pairs[:min(len(p.Pairs), p.MovesLeft)]
	return &search{Position: p, shape: shapeOf(options.Effort, puyo.Columns*puyo.Rows-room), ctx: ctx, options: options, colors: colorsInPlay(p.Field, p.Pairs)}, nil
}

// start returns the layer that holds only the position itself.
func (s *search) start() *layer {
	var m move
	for x, overflowed := range s.Overflowed {
		if overflowed {
			m.overflowed |= 1 << (x * kernel.Directions)
		}
	}
	return &layer{fields: []puyo.Field{s.Field}, moves: []move{m}}
}

// advance expands a layer by the pair of the move that lies depth ahead, counting from 1.
func (s *search) advance(b *beam, parents *layer, pair puyo.Pair, depth int) {
	b.expand(parents, pair, s.MovesLeft-depth)
	s.positions.Add(int64(len(b.children.fields)))
}

func (s *search) stopped() bool { return stopped(s.ctx) }

func stopped(ctx context.Context) bool {
	// WebAssembly preempts no goroutine, so the context's timer runs only if the search steps aside.
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	return ctx.Err() != nil
}

// rank returns the choices, best first. If the context has ended, they mean nothing.
func (s *search) rank() (choices []Choice) {
	if s.Field.Dead() {
		return nil
	}
	b := takeBeam()
	known, visible := s.start(), newOutlook(len(s.Pairs))
	legal := placementsOf(&s.Field, s.Pairs[0], known.moves[0].overflowed)
	for i, pair := range s.Pairs {
		s.advance(b, known, pair, i+1)
		width := 2 * s.width
		if i == 0 {
			width = kernel.MaxPlacements
		}
		b.keep(known, width)
		visible.note(b, known, i+1)
	}
	b.release()

	totals := s.tryGuesses(known, &visible)
	var order []uint8
	for ; legal != 0; legal &= legal - 1 {
		order = append(order, legal.Next())
	}
	slices.SortStableFunc(order, func(a, b uint8) int { return cmp.Compare(totals[b], totals[a]) })
	for _, first := range order {
		expected := cmp.Or(visible.certain[first], network.Expected(int(totals[first]/int64(s.guesses))))
		choices = append(choices, Choice{Placement: placementOf(first), Expected: expected})
	}
	return choices
}

// tryGuesses returns the sum, over all guesses, of each first move's worth. A
// sum of integers is the same whichever goroutine takes which guess.
func (s *search) tryGuesses(known *layer, visible *outlook) (totals [placementSlots]int64) {
	var next atomic.Int64
	var lock sync.Mutex
	work := func(progress func(float64)) {
		b := takeBeam()
		defer b.release()
		for n := int(next.Add(1)) - 1; n < s.guesses && !s.stopped(); n = int(next.Add(1)) - 1 {
			o, parents := *visible, known
			for i, pair := range s.guess(n) {
				if len(parents.fields) == 0 || s.stopped() {
					break
				}
				depth := len(s.Pairs) + i + 1
				s.advance(b, parents, pair, depth)
				parents = &b.kept
				b.keep(parents, s.width)
				o.note(b, parents, depth)
			}
			lock.Lock()
			o.addTo(&totals)
			lock.Unlock()
			if progress != nil {
				progress(float64(n+1) / float64(s.guesses))
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(s.options.Jobs, s.guesses) - 1 {
		helpers.Go(func() { work(nil) })
	}
	work(s.options.Progress)
	helpers.Wait()
	return totals
}

func placementOf(index uint8) puyo.Placement {
	return puyo.Placement{X: int(index / kernel.Directions), Direction: puyo.Direction(index % kernel.Directions)}
}
