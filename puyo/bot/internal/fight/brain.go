package fight

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/tilefall/tilefall/internal/kernel"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// A Brain is all that the fighter has learned.
type Brain struct {
	network kernel.Network // the hidden layer of the curve
	Heads   Heads
	Judge   Judge
}

// Heads has what each neuron, and then each direct input, adds to a curve.
type Heads [kernel.Neurons + Directs]kernel.Row

// SetRows sets the hidden layer of the curve's network.
func (b *Brain) SetRows(rows *network.Weights) { rows.Install(&b.network) }

// EncodeCurve returns the file of the curve's network.
func EncodeCurve(rows *network.Weights, heads *Heads) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, heads) // it has a fixed size
	return append(data, rows.Encode()...)
}

// DecodeCurve reads what EncodeCurve wrote.
func DecodeCurve(data []byte, rows *network.Weights, heads *Heads) error {
	n, err := binary.Decode(data, binary.LittleEndian, heads)
	if err != nil {
		return err
	}
	return rows.Decode(data[n:])
}

var (
	//go:embed curve.bin
	curveFile []byte
	//go:embed judge.bin
	judgeFile []byte

	learned struct {
		once  sync.Once
		brain *Brain
	}
)

// Learned returns the brain that the bot fights with.
func Learned() *Brain {
	learned.once.Do(func() {
		b, rows := new(Brain), new(network.Weights)
		_, err := binary.Decode(judgeFile, binary.LittleEndian, &b.Judge)
		if err != nil || DecodeCurve(curveFile, rows, &b.Heads) != nil {
			panic("fight: curve.bin or judge.bin does not fit its network")
		}
		b.SetRows(rows)
		learned.brain = b
	})
	return learned.brain
}
