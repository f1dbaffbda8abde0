package process

import (
	"io"
	"os"
	"time"
)

const (
	// Java says what went wrong at the start of a long trace, and Python at the end.
	stderrHead = 64 << 10
	stderrTail = 8 << 10

	// drainTimeout matters only when a pipe was handed to a process outside the tree.
	drainTimeout = 10 * time.Second
)

// An output collects what a program prints, in bounded memory. It owns its
// pipes because exec.Cmd would wait for every orphan that holds one.
type output struct {
	stdout, stderr *pipe
	overflow       chan struct{} // closed when stdout passes its limit
}

type pipe struct {
	reader, writer *os.File
	text           chan string
}

func capture(limit int) (*output, error) {
	o := &output{overflow: make(chan struct{})}
	var err error
	o.stdout, err = openPipe(func(r io.Reader) string {
		text, _ := io.ReadAll(io.LimitReader(r, int64(limit)+1))
		if len(text) > limit {
			close(o.overflow)
		}
		return string(text)
	})
	if err != nil {
		return nil, err
	}
	if o.stderr, err = openPipe(readEnds); err != nil {
		o.stdout.finish()
		return nil, err
	}
	return o, nil
}

// finish returns both texts, once the program's processes are gone.
func (o *output) finish() (stdout, stderr string) {
	return o.stdout.finish(), o.stderr.finish()
}

func openPipe(read func(io.Reader) string) (*pipe, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p := &pipe{reader, writer, make(chan string, 1)}
	go func() { p.text <- read(reader) }()
	return p, nil
}

func (p *pipe) finish() string {
	p.writer.Close()
	defer p.reader.Close()
	timeout := time.AfterFunc(drainTimeout, func() { p.reader.Close() })
	defer timeout.Stop()
	return <-p.text
}

// readEnds reads everything, and keeps the start and the end.
func readEnds(r io.Reader) string {
	head, _ := io.ReadAll(io.LimitReader(r, stderrHead))
	if len(head) < stderrHead {
		return string(head)
	}
	var tail []byte
	gap := ""
	chunk := make([]byte, 32<<10)
	for {
		n, err := r.Read(chunk)
		tail = append(tail, chunk[:n]...)
		if extra := len(tail) - stderrTail; extra > 0 {
			tail, gap = tail[:copy(tail, tail[extra:])], "\n[...]\n"
		}
		if err != nil {
			return string(head) + gap + string(tail)
		}
	}
}
