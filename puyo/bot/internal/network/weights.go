package network

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
)

// The network in real numbers answers in units of Unit points. In integers, its
// two layers' weights are so many times larger.
const (
	Unit        = 1 << 17
	RowScale    = 1 << 10
	OutputScale = 1 << 11

	answerShift = 10 + 11 - 17
)

// Weights is a network's weights: a row for each value of each input, and last the output's.
type Weights [kernel.Inputs*kernel.InputValues + 1][kernel.Neurons]int16

// Install writes the weights to a network.
func (w *Weights) Install(network *kernel.Network) {
	for i := range len(w) - 1 {
		network.SetRow(i/kernel.InputValues, i%kernel.InputValues, &w[i])
	}
	network.Output = w[len(w)-1]
}

// Encode returns the weights as a file has them: in order, each as a varint.
func (w *Weights) Encode() (data []byte) {
	for i := range w {
		for _, weight := range w[i] {
			data = binary.AppendVarint(data, int64(weight))
		}
	}
	return data
}

// Decode reads what Encode wrote.
func (w *Weights) Decode(data []byte) error {
	for i := range w {
		for j := range w[i] {
			weight, size := binary.Varint(data)
			if size <= 0 {
				return errors.New("too few weights")
			}
			w[i][j], data = int16(weight), data[size:]
		}
	}
	if len(data) > 0 {
		return errors.New("too many weights")
	}
	return nil
}

//go:embed weights.bin
var learnedFile []byte

var learned struct {
	once    sync.Once
	network *kernel.Network
}

// Learned returns the network that the bot plays with.
func Learned() *kernel.Network {
	learned.once.Do(func() {
		weights := new(Weights)
		if err := weights.Decode(learnedFile); err != nil {
			panic("evaluate: weights.bin does not fit the network: " + err.Error())
		}
		learned.network = new(kernel.Network)
		weights.Install(learned.network)
	})
	return learned.network
}
