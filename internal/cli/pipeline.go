package cli

import (
	"bytes"
	"cmp"
	"os"
	"sync"
)

// Work is measured in weight, about the cost of one cell of a candy board.
const (
	batchWeight = 1 << 20 // enough to be worth a goroutine
	maxWeight   = 32 * batchWeight
)

// A pipeline answers batches of boards on all cores, and prints the answers in
// input order. The goroutine that reads the input also drives the pipeline and
// does the printing, so one small input starts no goroutine at all.
type pipeline struct {
	app   *app
	bar   *progress
	cores chan struct{} // a token for each running job
	spare []*bytes.Buffer

	filling interface{ seal() *job } // the batcher that has boards, if any
	queue   []*job                   // oldest first
	weight  int                      // of the queue
	err     error

	// separator starts every answer, and is cut from the first.
	separator string
	printed   int // boards
	bytesRead countingReader
	bytes     int64 // in the current input, or 0
}

// A job is a sealed batch.
type job struct {
	answer func(*bytes.Buffer) error
	boards int
	weight int

	out  *bytes.Buffer
	err  error
	done sync.WaitGroup
}

// answerAll calls read for each argument, and prints every answer that comes
// before the first error.
func (p *pipeline) answerAll(a *app, args []string, read func(arg string) error) error {
	p.app, p.cores, p.bar = a, make(chan struct{}, a.jobs), a.startProgress()
	defer p.bar.stop()
	for _, arg := range inputArgs(args) {
		if (p.filling != nil || len(p.queue) > 0) && mayBlock(arg) && p.flush() != nil {
			break
		}
		if err := read(arg); err != nil {
			return cmp.Or(p.flush(), err)
		}
	}
	return p.flush()
}

// mayBlock is true of a named pipe, whose opening waits for a writer.
func mayBlock(arg string) bool {
	info, err := os.Stat(arg)
	return arg == "-" || err == nil && !info.Mode().IsRegular()
}

// follow ties a source to the pipeline's flushing and its progress bar.
func (p *pipeline) follow(s *source) {
	p.bytesRead, p.bytes = countingReader{Reader: s.Reader}, s.size
	s.Reader, s.Flush = &p.bytesRead, p.flush
}

// submit starts the batch that is filling, once there is room for it.
func (p *pipeline) submit() error {
	j := p.seal()
	for len(p.queue) > 0 && (len(p.queue) >= 2*cap(p.cores) || p.weight+j.weight > maxWeight) {
		p.printOldest()
	}
	p.showProgress()
	if p.err != nil {
		return p.err
	}
	if cap(p.cores) == 1 {
		j.err = j.answer(j.out)
		return p.print(j)
	}
	p.queue, p.weight = append(p.queue, j), p.weight+j.weight
	j.done.Go(func() {
		p.cores <- struct{}{}
		j.err = j.answer(j.out)
		j.answer = nil // and with it the boards
		<-p.cores
	})
	return nil
}

// flush prints the answer to every board so far.
func (p *pipeline) flush() error {
	if p.filling != nil && p.err == nil {
		j := p.seal()
		p.cores <- struct{}{}
		j.err = j.answer(j.out)
		<-p.cores
		p.queue, p.weight = append(p.queue, j), p.weight+j.weight
	}
	for len(p.queue) > 0 {
		p.printOldest()
	}
	p.showProgress()
	return p.err
}

func (p *pipeline) seal() *job {
	j := p.filling.seal()
	p.filling, j.out = nil, new(bytes.Buffer)
	if last := len(p.spare) - 1; last >= 0 {
		j.out, p.spare = p.spare[last], p.spare[:last]
	}
	return j
}

func (p *pipeline) printOldest() {
	j := p.queue[0]
	p.queue[0] = nil
	p.queue, p.weight = p.queue[1:], p.weight-j.weight
	j.done.Wait()
	p.print(j)
}

func (p *pipeline) print(j *job) error {
	if p.err != nil {
		return p.err
	}
	out := j.out.Bytes()
	if p.printed == 0 {
		out = bytes.TrimPrefix(out, []byte(p.separator))
	}
	p.bar.hide(func() { _, p.err = p.app.stdout.Write(out) })
	p.printed, p.err = p.printed+j.boards, cmp.Or(p.err, j.err)
	const largestSpare = 1 << 20
	if j.out.Reset(); j.out.Cap() <= largestSpare {
		p.spare = append(p.spare, j.out)
	}
	return p.err
}

func (p *pipeline) showProgress() {
	const longStream = 64 << 10 // bytes; someone who types or pastes needs no bar
	switch {
	case p.bytesRead.count < longStream:
	case p.bytes > 0:
		p.bar.set(float64(p.bytesRead.count)/float64(p.bytes), "%d answered", p.printed)
	default:
		p.bar.set(-1, "%d answered", p.printed)
	}
}

// A batcher gathers boards of one type for a pipeline.
type batcher[B any] struct {
	pipeline *pipeline
	answer   func(out *bytes.Buffer, boards []B) error // runs on any goroutine, and may change the boards

	boards *[]B
	weight int
	pool   sync.Pool
}

// add copies boards of one weight each into the current batch.
func (b *batcher[B]) add(weight int, boards ...B) error {
	p := b.pipeline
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
	if b.weight += weight * len(boards); b.weight >= batchWeight {
		return p.submit()
	}
	return nil
}

func (b *batcher[B]) seal() *job {
	boards := b.boards
	j := &job{boards: len(*boards), weight: b.weight, answer: func(out *bytes.Buffer) error {
		err := b.answer(out, *boards)
		clear(*boards)
		*boards = (*boards)[:0]
		b.pool.Put(boards)
		return err
	}}
	b.boards, b.weight = nil, 0
	return j
}

// oneByOne makes a batcher's answer from that to one board.
func oneByOne[B any](answer func(*bytes.Buffer, B) error) func(*bytes.Buffer, []B) error {
	return func(out *bytes.Buffer, boards []B) error {
		for _, board := range boards {
			if err := answer(out, board); err != nil {
				return err
			}
		}
		return nil
	}
}
