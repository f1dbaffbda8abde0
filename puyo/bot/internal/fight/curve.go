package fight

import (
	"math"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// Deadlines are the frames for which a curve has a point. A pair can be played if
// it is due before the deadline, and the first always can.
var Deadlines = [Jab]int{0, 70, 150, 280, 460, 720, 1100, 1700}

// A Curve has, for each deadline, the [Power] of the best chain that a field is
// expected to fire by then, with pairs that are not known yet. A few more powers follow.
type Curve kernel.Row

// The places in a curve after those of the deadlines.
const (
	Jab      = 8 + iota // the best chain that three pairs can fire at little cost: see [IsJab]
	QuickJab            // the same with one pair
	Parry               // the best that three pairs can fire and still leave half of the field's worth
	Dusted              // what the field fires soon, under a row of garbage
	Buried              // what it fires in the end, under three rows
	Second              // what it fires after its main chain
)

// Middle is the place of the deadline by which a field's worth is told in one number.
const Middle = 4

// IsJab reports whether a chain is short, and leaves most of what a field was worth.
func IsJab(steps int, before, after *Curve) bool {
	return 0 < steps && steps <= 3 && after[Middle] >= 0.8*before[Middle]
}

// Power is the scale on which chains are compared: about 0.2 for 5 steps, 0.6 for 10, and 1 for 100,000 points.
func Power(score int) float32 { return float32(math.Sqrt(float64(max(score, 0)) / network.Target)) }

// At returns the power within so many frames. Here and in the judge, a product is rounded
// by a conversion, so that no processor fuses it with a sum and answers otherwise.
func (c *Curve) At(frames int) float32 {
	for i := 1; i < Jab; i++ {
		if frames < Deadlines[i] {
			share := float32(max(frames, 0)-Deadlines[i-1]) / float32(Deadlines[i]-Deadlines[i-1])
			return c[i-1] + float32(share*(c[i]-c[i-1]))
		}
	}
	return c[Jab-1]
}

// A Sight is what the curve's network is told about a field: the inputs of its
// hidden layer, and a few numbers that go straight to its answers.
type Sight struct {
	Inputs [kernel.Inputs]uint8
	Direct [Directs]float32
}

// Directs counts a constant, the main chain's power, and what the solo bot makes of the field.
const Directs = 3

// A Gauge finds the curves of fields. It holds memory for one goroutine.
type Gauge struct {
	evaluator network.Evaluator
	features  [128]network.Features
	sight     Sight
}

// Look calls see with the sight of each field, which must be at rest. A sight lasts until the next.
func (g *Gauge) Look(fields []puyo.Field, see func(i int, sight *Sight)) {
	solo := network.Learned()
	for from := 0; from < len(fields); from += len(g.features) {
		features := g.features[:min(len(g.features), len(fields)-from)]
		g.evaluator.Describe(features, fields[from:from+len(features)], network.GameMoves)
		for i := range features {
			d, f := &features[i], (*kernel.Field)(&fields[from+i])
			sight := &g.sight
			sight.Inputs, sight.Direct = d.Inputs, [Directs]float32{1, Power(int(d.Score)), float32(d.Value(solo)) / network.Target}
			sight.Inputs[network.SpareInputs], sight.Inputs[network.SpareInputs+1] = cover(f)
			see(from+i, sight)
		}
	}
}

// cover returns the columns that have garbage on top, and how many colored puyos lie under garbage, in twos.
func cover(f *kernel.Field) (columns, buried uint8) {
	garbage := f.AnyGarbage()
	if garbage.IsEmpty() {
		return 0, 0
	}
	tops, under := f.Surface().Down().And(garbage), kernel.Plane{}
	for x := range puyo.Columns {
		columns |= uint8(min(tops.Lane(x), 1)) << x
	}
	for range puyo.VisibleRows {
		under = under.Or(garbage).Down().And(kernel.Visible())
	}
	return columns, uint8(1 + under.And(f.Colored()).Count()/2)
}

// Curve returns the curve of a field.
func (b *Brain) Curve(sight *Sight) Curve {
	var sums [kernel.Neurons]int16
	kernel.Active.Activate(&sums, &b.network, &sight.Inputs)
	var in [kernel.Neurons + Directs]float32
	for j, sum := range &sums {
		in[j] = float32(sum) * (1.0 / network.RowScale)
	}
	copy(in[kernel.Neurons:], sight.Direct[:])
	var curve kernel.Row
	kernel.Active.Mix(&curve, b.Heads[:], in[:])
	return curve
}
