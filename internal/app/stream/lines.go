package stream

import (
	"bytes"
	"io"
	"sync"
	"time"
)

const (
	batchDelay = 5 * time.Millisecond
	batchSize  = 64 << 10
)

// A LineWriter gathers small writes, but holds no whole line for long: a
// result must not wait for the next one, which may be hours of search away, or
// may need input that the reader sends only after seeing this one.
type LineWriter struct {
	w       io.Writer
	mu      sync.Mutex
	pending []byte
	timer   *time.Timer // nil unless a flush is due
	err     error
}

// NewLineWriter returns a LineWriter that sends to w.
func NewLineWriter(w io.Writer) *LineWriter { return &LineWriter{w: w} }

func (b *LineWriter) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.pending = append(b.pending, p...)
	switch {
	case len(b.pending) >= batchSize:
		b.send(len(b.pending))
	case b.timer == nil:
		b.timer = time.AfterFunc(batchDelay, b.sendLines)
	}
	if b.err != nil {
		return 0, b.err
	}
	return len(p), nil
}

// Flush sends what is left, and returns the first failure.
func (b *LineWriter) Flush() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.send(len(b.pending))
	return b.err
}

// sendLines keeps an unfinished line back, since a progress bar would draw over it.
func (b *LineWriter) sendLines() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.timer = nil
	b.send(bytes.LastIndexByte(b.pending, '\n') + 1)
}

func (b *LineWriter) send(n int) {
	if n > 0 && b.err == nil {
		_, b.err = b.w.Write(b.pending[:n])
	}
	b.pending = b.pending[:copy(b.pending, b.pending[n:])]
}
