package kernel

// The shape of a Network.
const (
	Inputs      = 108
	InputValues = 64
	Neurons     = 32
)

// A Network is a neural network with one hidden layer, in integers. Each input
// selects a row of weights; the rows are added up, a sum for each neuron; and
// the positive sums, times their neurons' weights, add up to the answer.
type Network struct {
	// A row packs four weights into a word, as w0 + w1<<16 + w2<<32 + w3<<48, so
	// that one addition serves four neurons without vector instructions too. A
	// negative sum then takes 1 from the next one, on every kernel alike.
	rows   [InputValues][Inputs][Neurons / 4]uint64
	Output [Neurons]int16
}

// SetRow sets the weights that one value of one input selects.
func (n *Network) SetRow(input, value int, weights *[Neurons]int16) {
	for i := range n.rows[value][input] {
		w := weights[4*i:]
		n.rows[value][input][i] = uint64(int64(w[0]) + int64(w[1])<<16 + int64(w[2])<<32 + int64(w[3])<<48)
	}
}

func activatePortable(out *[Neurons]int16, n *Network, inputs *[Inputs]uint8) {
	var a, b, c, d, e, f, g, h uint64
	for i, value := range inputs {
		row := &n.rows[value%InputValues][i]
		a, b, c, d, e, f, g, h = a+row[0], b+row[1], c+row[2], d+row[3], e+row[4], f+row[5], g+row[6], h+row[7]
	}
	for i, sums := range [...]uint64{a, b, c, d, e, f, g, h} {
		for j := range 4 {
			sum := int16(sums >> (16 * j))
			out[4*i+j] = sum &^ (sum >> 15)
		}
	}
}

func inferPortable(n *Network, inputs *[Inputs]uint8) (answer int32) {
	var sums [Neurons]int16
	activatePortable(&sums, n, inputs)
	for i, weight := range &n.Output {
		answer += int32(sums[i]) * int32(weight)
	}
	return answer
}

// A Row has a real number for each of sixteen neurons.
type Row = [16]float32

// mixPortable rounds each product by a conversion, so that no processor fuses it with its sum.
func mixPortable(out *Row, rows []Row, by []float32) {
	rows = rows[:len(by)]
	for half := 0; half < len(out); half += 8 {
		var a, b, c, d, e, f, g, h float32
		for i, x := range by {
			if x != 0 {
				w := (*[8]float32)(rows[i][half&8:])
				a, b, c, d = a+float32(x*w[0]), b+float32(x*w[1]), c+float32(x*w[2]), d+float32(x*w[3])
				e, f, g, h = e+float32(x*w[4]), f+float32(x*w[5]), g+float32(x*w[6]), h+float32(x*w[7])
			}
		}
		*(*[8]float32)(out[half:]) = [8]float32{a, b, c, d, e, f, g, h}
	}
}
