package read

import (
	"io"
	"time"
)

// A ReadAhead gives [Source.Ready] to a reader that the system can't be asked
// about: it starts the read in the background, and sees whether it ends.
type ReadAhead struct {
	source  io.Reader
	buf     []byte
	unread  []byte
	err     error
	pending chan struct{} // closed when the read in the background ends; nil if there is none
}

// NewReadAhead returns a ReadAhead that reads from source.
func NewReadAhead(source io.Reader) *ReadAhead {
	return &ReadAhead{source: source, buf: make([]byte, 64<<10)}
}

// Ready reports whether a Read would return within about wait.
func (r *ReadAhead) Ready(wait time.Duration) bool {
	const startUp = 5 * time.Millisecond // for the read to get going
	if !r.start() {
		return true
	}
	select {
	case <-r.pending:
		r.pending = nil
		return true
	case <-time.After(max(wait, startUp)):
		return false
	}
}

func (r *ReadAhead) Read(p []byte) (int, error) {
	if r.start() {
		<-r.pending
		r.pending = nil
	}
	n := copy(p, r.unread)
	if r.unread = r.unread[n:]; len(r.unread) > 0 {
		return n, nil
	}
	return n, r.err
}

// start begins a read if nothing is at hand, and reports whether one is under way.
func (r *ReadAhead) start() bool {
	if r.pending == nil && len(r.unread) == 0 && r.err == nil {
		done := make(chan struct{})
		r.pending = done
		go func() {
			n, err := r.source.Read(r.buf)
			r.unread, r.err = r.buf[:n], err
			close(done)
		}()
	}
	return r.pending != nil
}
