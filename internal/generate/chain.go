package generate

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo"
)

const (
	fieldCells = puyo.Columns * puyo.VisibleRows
	groupCells = 4

	// MaxSteps is the longest chain that a judge's field can hold.
	MaxSteps = fieldCells / groupCells
)

// A search that goes wrong early does not recover, so many short attempts beat
// a long one. About one in four finds 18 steps.
const (
	maxAttempts   = 1000
	attemptVisits = 100 // fields extended in one attempt
	branches      = 2   // extensions tried for one field
	costNoise     = 80  // what four puyos cost ten rows higher up
)

// Chain returns a field that the judge could send, whose chain has exactly
// that many steps, from 0 to [MaxSteps].
//
// It builds the chain backward. It starts from the puyos that will be left at
// the end, and pushes one group after another in among them, each so that it
// pops first and sets off the rest.
func Chain(random *rand.Rand, steps int) (puyo.Field, error) {
	return ChainIn(context.Background(), random, steps, 0)
}

// ChainIn is Chain with at most so many colors, from 1 to 5, or 0 for all. Which ones
// they are is random. Few colors can take seconds, so it gives up when the context ends.
func ChainIn(ctx context.Context, random *rand.Rand, steps, colorCount int) (puyo.Field, error) {
	colors := puyoColors()
	if colorCount == 1 && steps > 1 {
		return puyo.Field{}, message.New("make.one-color")
	} else if colorCount > 0 {
		colors = palette(random, colors, colorCount, 1)
	}
	if steps < 0 || steps > MaxSteps {
		return puyo.Field{}, fmt.Errorf("no field has a chain of %d steps; use 0 to %d", steps, MaxSteps)
	}
	search := chainSearch{random: random, colors: colors, steps: steps}
	for range maxAttempts {
		if err := ctx.Err(); err != nil {
			return puyo.Field{}, err
		}
		search.visits = attemptVisits
		if field, ok := search.extend(search.leftovers(), 0, insertion{}); ok {
			return field, nil
		}
	}
	return puyo.Field{}, message.New("make.no-chain", "steps", steps, "colors", len(colors))
}

type chainSearch struct {
	random     *rand.Rand
	colors     []puyo.Cell
	steps      int
	visits     int                   // left in this attempt
	insertions [MaxSteps][]insertion // room for each depth
}

// leftovers returns a field on which nothing pops, in up to half the cells
// that the chain does not need.
func (s *chainSearch) leftovers() puyo.Field {
	spare := fieldCells - s.steps*groupCells
	var field puyo.Field
	for range spare/6 + s.random.IntN(spare/3+1) {
		x := s.random.IntN(puyo.Columns)
		if y := field.Height(x); y < puyo.VisibleRows {
			field.Set(x, y, pick(s.random, s.colors))
			if field.Chains() > 0 {
				field.Set(x, y, puyo.Empty)
			}
		}
	}
	return field
}

// extend lengthens a chain that has some steps already, the first of them
// made by the last insertion, or gives up.
func (s *chainSearch) extend(field puyo.Field, steps int, last insertion) (puyo.Field, bool) {
	if steps == s.steps {
		return field, true
	}
	s.visits--
	tried := 0
	for _, in := range s.rankInsertions(&field, steps, last) {
		if tried == branches || s.visits < 0 {
			break
		}
		if longer, ok := s.insert(field, in, steps+1); ok {
			if done, ok := s.extend(longer, steps+1, in); ok {
				return done, true
			}
			tried++
		}
	}
	return puyo.Field{}, false
}

// An insertion is a place to push a group in.
type insertion struct {
	shape *shape
	x, y  int
	cost  int // lower is tried first
}

// breaks reports whether an insertion lifts some of an earlier one's puyos
// but not all by the same amount, which it must to keep them from popping first.
func (in insertion) breaks(earlier insertion) bool {
	var lifts uint // bit n: some puyo rises n rows
	for i, part := range *earlier.shape {
		dx := earlier.x + i - in.x
		if dx < 0 || dx >= len(*in.shape) {
			lifts |= 1
			continue
		}
		pushed := (*in.shape)[dx]
		below := in.y + pushed.bottom - (earlier.y + part.bottom) // of this part's puyos
		if below > 0 {
			lifts |= 1
		}
		if below < part.count {
			lifts |= 1 << pushed.count
		}
	}
	return bits.OnesCount(lifts) > 1
}

// rankInsertions lists the insertions that fit, roughly those first that keep
// the field level: a column that fills up early cuts the chain off from the
// room beyond it.
func (s *chainSearch) rankInsertions(field *puyo.Field, steps int, last insertion) []insertion {
	var heights [puyo.Columns]int
	for x := range heights {
		heights[x] = field.Height(x)
	}
	list := s.insertions[steps][:0]
	for i := range shapes {
		shape := &shapes[i]
		for x := 0; x+len(*shape) <= puyo.Columns; x++ {
			top, cost := puyo.VisibleRows, 0
			for dx, part := range *shape {
				height := heights[x+dx]
				top = min(top, height-part.bottom)
				if height+part.count > puyo.VisibleRows {
					top = -1
				}
				cost += part.count * (2*height + part.count)
			}
			for y := 0; y <= top; y++ {
				if in := (insertion{shape: shape, x: x, y: y}); steps == 0 || in.breaks(last) {
					// The index settles ties, so that any sorting algorithm gives this order.
					in.cost = (cost+s.random.IntN(costNoise))<<16 | len(list)
					list = append(list, in)
				}
			}
		}
	}
	slices.SortFunc(list, func(a, b insertion) int { return a.cost - b.cost })
	s.insertions[steps] = list
	return list
}

// insert pushes a group in, in any color that gives the chain that many steps.
func (s *chainSearch) insert(field puyo.Field, in insertion, steps int) (puyo.Field, bool) {
	for dx, part := range *in.shape {
		x := in.x + dx
		for y := field.Height(x) - 1; y >= in.y+part.bottom; y-- {
			field.Set(x, y+part.count, field.At(x, y))
		}
	}
	first := s.random.IntN(len(s.colors))
	for i := range s.colors {
		for dx, part := range *in.shape {
			for dy := range part.count {
				field.Set(in.x+dx, in.y+part.bottom+dy, s.colors[(first+i)%len(s.colors)])
			}
		}
		if field.Chains() == steps {
			return field, true
		}
	}
	return puyo.Field{}, false
}

// A shape is a group of four, column by column.
type shape []struct{ bottom, count int }

var shapes = [...]shape{
	{{0, 4}},
	{{0, 3}, {0, 1}}, {{0, 3}, {1, 1}}, {{0, 3}, {2, 1}},
	{{0, 1}, {0, 3}}, {{1, 1}, {0, 3}}, {{2, 1}, {0, 3}},
	{{0, 2}, {0, 2}}, {{0, 2}, {1, 2}}, {{1, 2}, {0, 2}},
	{{0, 2}, {0, 1}, {0, 1}}, {{0, 2}, {1, 1}, {1, 1}},
	{{0, 1}, {0, 1}, {0, 2}}, {{1, 1}, {1, 1}, {0, 2}},
	{{0, 1}, {0, 2}, {0, 1}}, {{1, 1}, {0, 2}, {1, 1}},
	{{0, 1}, {0, 2}, {1, 1}}, {{1, 1}, {0, 2}, {0, 1}},
	{{0, 1}, {0, 1}, {0, 1}, {0, 1}},
}
