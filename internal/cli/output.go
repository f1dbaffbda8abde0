package cli

import (
	"errors"
	"io"
	"sync"
)

// errClosedPipe means that nobody reads the results any more, which is no failure.
var errClosedPipe = errors.New("standard output is closed")

// An output is standard output. It remembers its first failure, so that a lost
// result fails the run even where a write went unchecked.
type output struct {
	w   io.Writer
	mu  sync.Mutex
	err error
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err != nil {
		return 0, o.err
	}
	n, err := o.w.Write(p)
	if isClosedPipe(err) {
		o.err = errClosedPipe
	} else if err != nil {
		o.err = fileError("standard output", err)
	}
	return n, o.err
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}
