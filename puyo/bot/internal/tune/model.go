package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

type (
	row    = [kernel.Neurons]float32
	inputs = [kernel.Inputs]uint8
)

// A model is the network in real numbers, in which small corrections can add up.
type model struct {
	rows   [kernel.Inputs][kernel.InputValues]row
	output row
	active [kernel.Neurons]int // how often each neuron had a positive sum, since the last call of revive
	// A rare value takes larger steps than a common one, so that both are learned in time.
	seen, pace [kernel.Inputs][kernel.InputValues]float32
	total      float32
}

// randomize tells the neurons apart. The values of an input start nearly alike,
// so that those which training seldom sees do no harm.
func (m *model) randomize(random *rand.Rand) {
	for i := range m.rows {
		for value := range m.rows[i] {
			for j := range m.output {
				m.rows[i][value][j] = float32(0.001 + 0.006*random.NormFloat64())
			}
		}
	}
	for j := range m.output {
		m.output[j] = float32(j%2)*0.2 - 0.1
	}
}

func (m *model) each(w *network.Weights, visit func(real *row, whole *[kernel.Neurons]int16, scale float32)) {
	for i := range len(w) - 1 {
		visit(&m.rows[i/kernel.InputValues][i%kernel.InputValues], &w[i], network.RowScale)
	}
	visit(&m.output, &w[len(w)-1], network.OutputScale)
}

func (m *model) load(w *network.Weights) {
	m.each(w, func(real *row, whole *[kernel.Neurons]int16, scale float32) {
		for j := range real {
			real[j] = float32(whole[j]) / scale
		}
	})
}

func (m *model) round(w *network.Weights) {
	m.each(w, func(real *row, whole *[kernel.Neurons]int16, scale float32) {
		for j := range real {
			whole[j] = int16(math.RoundToEven(float64(real[j] * scale)))
		}
	})
}

// weigh sets the pace of each value from how often recent samples had it.
func (m *model) weigh(samples []sample) {
	const memory, rarest = 0.95, 0.002
	for n := range samples {
		for i, value := range samples[n].features.Inputs {
			m.seen[i][value]++
		}
	}
	m.total += float32(len(samples))
	for i := range m.seen {
		for value, seen := range m.seen[i] {
			m.pace[i][value] = float32(1 / math.Sqrt(float64(seen/m.total+rarest)))
			if m.seen[i][value] = seen * memory; seen < 0.01 {
				m.seen[i][value] = 0 // tiny numbers are slow
			}
		}
	}
	m.total *= memory
}

// sums returns each neuron's sum.
func (m *model) sums(in *inputs) (sums row) {
	for i := 0; i < kernel.Inputs; i += 4 {
		a, b, c, d := m.four(in, i)
		for j := range sums {
			sums[j] += a[j] + b[j] + c[j] + d[j]
		}
	}
	return sums
}

// learn takes one step of gradient descent toward a sample's target.
func (m *model) learn(s *sample, rate float32) {
	sums := m.sums(&s.features.Inputs)
	miss := (s.target - float32(s.features.Base())) / network.Unit
	for j, sum := range sums {
		if sum > 0 {
			miss -= sum * m.output[j]
		}
	}
	miss *= rate
	var steps row
	for j, sum := range sums {
		if sum > 0 {
			steps[j] = miss * m.output[j]
			m.output[j] += miss * sum * outputRate
			m.active[j]++
		}
	}
	m.nudge(&s.features.Inputs, &steps)
}

// nudge moves the rows that some inputs select.
func (m *model) nudge(all *inputs, steps *row) {
	var active [kernel.Neurons]uint8
	count := 0
	for j, step := range steps {
		if step != 0 {
			active[count] = uint8(j)
			count++
		}
	}
	for i := 0; i < kernel.Inputs; i += 4 {
		a, b, c, d := m.four(all, i)
		in := all[i : i+4]
		pa, pb, pc, pd := m.pace[i][in[0]], m.pace[i+1][in[1]], m.pace[i+2][in[2]], m.pace[i+3][in[3]]
		for _, j := range active[:count] {
			j, step := j%kernel.Neurons, steps[j%kernel.Neurons]
			a[j] += step * pa
			b[j] += step * pb
			c[j] += step * pc
			d[j] += step * pd
		}
	}
}

// outputRate slows the output's weights, which every sample moves.
const outputRate = 0.02

func (m *model) four(all *inputs, i int) (a, b, c, d *row) {
	in, rows := all[i:i+4], m.rows[i:i+4]
	const n = kernel.InputValues
	return &rows[0][in[0]%n], &rows[1][in[1]%n], &rows[2][in[2]%n], &rows[3][in[3]%n]
}

// revive starts those neurons afresh that have all but fallen silent, and so cannot learn.
func (m *model) revive(random *rand.Rand) {
	busiest := slices.Max(m.active[:])
	for j, active := range m.active {
		if active < busiest/30 {
			for i := range kernel.Inputs * kernel.InputValues {
				m.rows[i/kernel.InputValues][i%kernel.InputValues][j] = float32(0.004 * random.NormFloat64())
			}
		}
	}
	clear(m.active[:])
}
