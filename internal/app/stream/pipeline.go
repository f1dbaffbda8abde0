// Package stream keeps long runs flowing: it answers boards on all cores but
// prints in input order, and gathers small writes without holding them back.
package stream

import (
	"bytes"
	"cmp"
	"io"
	"sync"
)

// A cost measures work and memory, in about what one cell of a candy board takes.
const (
	BatchCost = 1 << 20 // enough to be worth a goroutine
	maxCost   = 32 * BatchCost
)

// A Pipeline answers batches of boards on all cores, and prints the answers in
// input order. The goroutine that reads the input also drives the pipeline and
// does the printing, so one small input starts no goroutine at all.
type Pipeline struct {
	out      io.Writer
	progress func(answered int)
	cores    chan struct{} // a token for each running job
	spare    []*bytes.Buffer

	filling interface{ seal() *job } // the Batcher that has boards, if any
	queue   []*job                   // oldest first
	cost    int                      // of the queue
	err     error

	separator string
	printed   int // boards
}

// NewPipeline returns a Pipeline that uses up to jobs cores. Every answer starts
// with the separator, which is cut from the first.
func NewPipeline(out io.Writer, jobs int, separator string, progress func(answered int)) *Pipeline {
	return &Pipeline{out: out, cores: make(chan struct{}, jobs), separator: separator, progress: progress}
}

// Busy reports whether any board still waits for its answer to be printed.
func (p *Pipeline) Busy() bool { return p.filling != nil || len(p.queue) > 0 }

// Now lets one answer, too large to hold in memory, be written directly after those before it.
func (p *Pipeline) Now(answer func(io.Writer) error) error {
	if p.Flush() == nil {
		p.err = answer(p.out)
		p.printed++
	}
	return p.err
}

// A job is a sealed batch.
type job struct {
	answer func(*bytes.Buffer) error
	boards int
	cost   int

	out  *bytes.Buffer
	err  error
	done sync.WaitGroup
}

// submit starts the batch that is filling, once there is room for it.
func (p *Pipeline) submit() error {
	j := p.seal()
	for len(p.queue) > 0 && (len(p.queue) >= 2*cap(p.cores) || p.cost+j.cost > maxCost) {
		p.printOldest()
	}
	p.progress(p.printed)
	if p.err != nil {
		return p.err
	}
	if cap(p.cores) == 1 {
		j.err = j.answer(j.out)
		return p.print(j)
	}
	p.queue, p.cost = append(p.queue, j), p.cost+j.cost
	j.done.Go(func() {
		p.cores <- struct{}{}
		j.err = j.answer(j.out)
		j.answer = nil // and with it the boards
		<-p.cores
	})
	return nil
}

// Flush prints the answer to every board so far.
func (p *Pipeline) Flush() error {
	if p.filling != nil && p.err == nil {
		j := p.seal()
		p.cores <- struct{}{}
		j.err = j.answer(j.out)
		<-p.cores
		p.queue, p.cost = append(p.queue, j), p.cost+j.cost
	}
	for len(p.queue) > 0 {
		p.printOldest()
	}
	p.progress(p.printed)
	return p.err
}

func (p *Pipeline) seal() *job {
	j := p.filling.seal()
	p.filling, j.out = nil, new(bytes.Buffer)
	if last := len(p.spare) - 1; last >= 0 {
		j.out, p.spare = p.spare[last], p.spare[:last]
	}
	return j
}

func (p *Pipeline) printOldest() {
	j := p.queue[0]
	p.queue[0] = nil
	p.queue, p.cost = p.queue[1:], p.cost-j.cost
	j.done.Wait()
	p.print(j)
}

func (p *Pipeline) print(j *job) error {
	if p.err != nil {
		return p.err
	}
	out := j.out.Bytes()
	if p.printed == 0 {
		out = bytes.TrimPrefix(out, []byte(p.separator))
	}
	_, p.err = p.out.Write(out)
	p.printed, p.err = p.printed+j.boards, cmp.Or(p.err, j.err)
	const largestSpare = 1 << 20
	if j.out.Reset(); j.out.Cap() <= largestSpare {
		p.spare = append(p.spare, j.out)
	}
	return p.err
}

// A Batcher gathers boards of one type for a Pipeline.
type Batcher[B any] struct {
	Pipeline *Pipeline
	Answer   func(out *bytes.Buffer, boards []B) error // runs on any goroutine, and may change the boards

	boards *[]B
	cost   int
	pool   sync.Pool
}

// Add copies boards of one cost each into the current batch.
func (b *Batcher[B]) Add(cost int, boards ...B) error {
	p := b.Pipeline
	if p.filling != nil && p.filling != b {
		if err := p.submit(); err != nil {
			return err
		}
	}
	if p.filling = b; b.boards == nil {
		if b.boards, _ = b.pool.Get().(*[]B); b.boards == nil {
			b.boards = new([]B)
		}
	}
	*b.boards = append(*b.boards, boards...)
	if b.cost += cost * len(boards); b.cost >= BatchCost {
		return p.submit()
	}
	return nil
}

func (b *Batcher[B]) seal() *job {
	boards := b.boards
	j := &job{boards: len(*boards), cost: b.cost, answer: func(out *bytes.Buffer) error {
		err := b.Answer(out, *boards)
		clear(*boards)
		*boards = (*boards)[:0]
		b.pool.Put(boards)
		return err
	}}
	b.boards, b.cost = nil, 0
	return j
}

// OneByOne makes a Batcher's Answer from that to one board.
func OneByOne[B any](answer func(*bytes.Buffer, B) error) func(*bytes.Buffer, []B) error {
	return func(out *bytes.Buffer, boards []B) error {
		for _, board := range boards {
			if err := answer(out, board); err != nil {
				return err
			}
		}
		return nil
	}
}
