package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/fight"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
	"github.com/tilefall/tilefall/puyo/internal/timing"
)

// A lesson is a field, and the curve that three random pairs showed it to have.
type lesson struct {
	sight  fight.Sight
	target fight.Curve
}

// tuneCurve learns the fighter's curves. -from is an earlier curve.bin or, at first, the solo network's weights.
func tuneCurve() error {
	const lessonsPerRound, remembered, passes = 1000, 200_000, 3
	m, rows, c := new(model), new(network.Weights), &climber{random: rand.New(rand.NewPCG(*seed, 0)), brain: new(fight.Brain)}
	data, err := os.ReadFile(*from)
	if err == nil && rows.Decode(data) != nil {
		err = fight.DecodeCurve(data, rows, &c.brain.Heads)
	}
	if err != nil {
		return err
	}
	if m.load(rows); c.brain.Heads == (fight.Heads{}) {
		for i := network.SpareInputs; i < network.SpareInputs+2; i++ { // these have a new meaning
			usual := m.rows[i][[]int{26, 20}[i-network.SpareInputs]]
			for value := range m.rows[i] {
				m.rows[i][value] = usual
			}
		}
	}
	fields, memory := make([]puyo.Field, 250), make([]lesson, remembered)
	var fromEmpty fight.Curve
	var squares float64
	for round, known := 1, 0; round <= *rounds; round++ {
		m.round(rows)
		c.brain.SetRows(rows)
		fresh := make([]sample, lessonsPerRound)
		for i := range fresh {
			l := &memory[known%remembered]
			*l, known = c.climb(&fields[i%len(fields)]), known+1
			fresh[i].features.Inputs = l.sight.Inputs
			for k, value := range c.brain.Curve(&l.sight) {
				squares += float64((value - l.target[k]) * (value - l.target[k]))
			}
		}
		m.weigh(fresh)
		now := float32(*rate * math.Pow(*lastRate / *rate, float64(round)/float64(*rounds)))
		for range passes * lessonsPerRound {
			m.learnCurve(&memory[(known-1-c.random.IntN(min(known, remembered, 5000+known/10)))%remembered], &c.brain.Heads, now)
		}
		if round%roundsPerReport == 0 || round == *rounds {
			c.gauge.Look([]puyo.Field{{}}, func(_ int, sight *fight.Sight) { fromEmpty = c.brain.Curve(sight) })
			fmt.Printf("round %d: error %.4f, empty field %.3f\n", round, math.Sqrt(squares/roundsPerReport/lessonsPerRound/float64(len(fromEmpty))), fromEmpty)
			squares = 0
			if err := os.WriteFile(*out, fight.EncodeCurve(rows, &c.brain.Heads), 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// learnCurve takes one step of gradient descent toward a lesson's target.
func (m *model) learnCurve(l *lesson, heads *fight.Heads, rate float32) {
	var in [len(heads)]float32
	for j, sum := range m.sums(&l.sight.Inputs) {
		in[j] = max(sum, 0)
	}
	copy(in[kernel.Neurons:], l.sight.Direct[:])
	miss, size := l.target, float32(0)
	for j, v := range in {
		size += v * v
		for k := range miss {
			miss[k] -= v * heads[j][k]
		}
	}
	var steps row
	for j, v := range in {
		for k := 0; k < len(miss) && v != 0; k++ {
			if j < len(steps) {
				steps[j] += rate * miss[k] * heads[j][k]
			}
			heads[j][k] += headRate * rate * miss[k] * v / size
		}
	}
	m.nudge(&l.sight.Inputs, &steps)
}

const headRate = 5

// A climber plays alone, three random pairs at a turn, with garbage and chains
// now and then, so that it meets the fields of a match.
type climber struct {
	random *rand.Rand
	brain  *fight.Brain
	gauge  fight.Gauge
	mover  fight.Mover
	rungs  [4][]rung // after each pair of a turn
	fields []puyo.Field
}

// A rung is a field within a turn.
type rung struct {
	field  puyo.Field
	frames int
	chain  puyo.Result
	curve  fight.Curve
	kept   bool
}

// climb learns a lesson from a field, and replaces it with a later one.
func (c *climber) climb(field *puyo.Field) (l lesson) {
	c.gauge.Look([]puyo.Field{*field}, func(_ int, sight *fight.Sight) { l.sight = *sight })
	before := c.brain.Curve(&l.sight)
	c.rungs[0] = append(c.rungs[0][:0], rung{field: *field, kept: true})
	var spent puyo.Field // what the best chain leaves
	best := 0
	for depth := 1; depth < len(c.rungs); depth++ {
		pair := puyo.Pair{Pivot: puyo.Red + puyo.Cell(c.random.IntN(4)), Second: puyo.Red + puyo.Cell(c.random.IntN(4))}
		c.rungs[depth], c.fields = c.rungs[depth][:0], c.fields[:0]
		for i := range c.rungs[depth-1] {
			parent, play := &c.rungs[depth-1][i], c.mover.Shots
			if parent.kept {
				play = c.mover.Outcomes
			}
			score := 0
			for _, o := range play(&parent.field, pair) {
				if o.Field.Dead() {
					continue
				}
				if score = max(score, o.Score); o.Score > best {
					best, spent = o.Score, o.Field
				}
				if o.Chains <= longestParry && (parent.kept || depth == 2 && o.Score >= 280) {
					c.rungs[depth], c.fields = append(c.rungs[depth], rung{field: o.Field, frames: parent.frames + o.Frames, chain: o.Result}), append(c.fields, o.Field)
				}
			}
			for k, deadline := range fight.Deadlines {
				if score > 0 && (depth == 1 || parent.frames < deadline) {
					l.target[k] = max(l.target[k], fight.Power(score))
				}
			}
		}
		rungs := c.rungs[depth]
		c.gauge.Look(c.fields, func(i int, sight *fight.Sight) {
			r := &rungs[i]
			if r.curve = c.brain.Curve(sight); fight.IsJab(r.chain.Chains, &before, &r.curve) {
				if l.target[fight.Jab] = max(l.target[fight.Jab], fight.Power(r.chain.Score)); depth == 1 {
					l.target[fight.QuickJab] = l.target[fight.Jab]
				}
			}
			if r.curve[fight.Middle] >= before[fight.Middle]/2 {
				l.target[fight.Parry] = max(l.target[fight.Parry], fight.Power(r.chain.Score))
			}
		})
		for _, k := range [...]int{7, 6, 5, 4, 3} {
			if r, _ := bestBy(rungs, fight.Deadlines[k], true); r != nil && depth < 3 {
				r.kept = true
			}
		}
	}
	for k, deadline := range fight.Deadlines {
		_, value := bestBy(c.rungs[3], deadline, false)
		l.target[k] = max(l.target[k], value)
	}
	l.target[fight.Dusted], l.target[fight.Buried], l.target[fight.Second] = c.under(*field, 1)[3], c.under(*field, 3)[6], before[fight.Second]
	if 2*fight.Power(best) > l.sight.Direct[1] && best > 0 { // otherwise the pairs have shown nothing of it
		l.target[fight.Second] = c.under(spent, 0)[6]
	}
	c.goOn(field, spent, best, l.target[5] < before[5])
	return l
}

const longestParry = 5 // steps

// under returns the curve of a field under some rows of garbage.
func (c *climber) under(field puyo.Field, rows int) (curve fight.Curve) {
	if field.DropGarbage(timing.Spread(rows*puyo.Columns, 0)); !field.Dead() {
		c.gauge.Look([]puyo.Field{field}, func(_ int, sight *fight.Sight) { curve = c.brain.Curve(sight) })
	}
	return curve
}

// bestBy returns the rung that promises most by a deadline.
func bestBy(rungs []rung, deadline int, unkept bool) (best *rung, most float32) {
	for i := range rungs {
		if r := &rungs[i]; r.frames < deadline && !(unkept && r.kept) {
			if value := r.curve.At(deadline - r.frames); best == nil || value > most {
				best, most = r, value
			}
		}
	}
	return best, most
}

// goOn chooses the field after a turn. It plays some unlucky turns again, to meet fields as good as those of a wide search.
func (c *climber) goOn(field *puyo.Field, spent puyo.Field, score int, unlucky bool) {
	depth := 3
	if *field == (puyo.Field{}) {
		depth -= c.random.IntN(3)
	}
	next, value := bestBy(c.rungs[depth], fight.Deadlines[4+c.random.IntN(4)], false)
	switch luck := c.random.IntN(100); {
	case luck < 4 || next == nil && score == 0:
		*field = puyo.Field{}
	case next == nil || fight.Power(score) > value || luck < 10 && score > 0:
		*field = spent
	case luck < 18:
		*field = next.field
		garbage := 1 + c.random.IntN([]int{6, 12, 30}[c.random.IntN(3)])
		field.DropGarbage(timing.Spread(garbage, c.random.Uint64()))
	case luck < 50 && unlucky:
	default:
		*field = next.field
	}
	if field.Dead() || field.Count(puyo.Garbage) > 12 && c.random.IntN(6) == 0 {
		*field = puyo.Field{}
	}
}
