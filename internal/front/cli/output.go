package cli

import (
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/internal/show/text"
)

// errClosedPipe means that nobody reads the results any more, which is no failure.
var errClosedPipe = errors.New("standard output is closed")

// An output is standard output. It remembers its first failure, so that a lost
// result fails the run even where a write went unchecked.
type output struct {
	w   io.Writer
	mu  sync.Mutex
	err error

	writes atomic.Int64 // counts their starts and their ends, so it is odd during one
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err != nil {
		return 0, o.err
	}
	o.writes.Add(1)
	n, err := o.w.Write(p)
	o.writes.Add(1)
	if isClosedPipe(err) {
		o.err = errClosedPipe
	} else if err != nil {
		o.err = message.New("cli.output-failed", "cause", files.Error("", err))
	}
	return n, o.err
}

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}

// screen describes standard output.
func (a *session) screen() terminal.Screen { return terminal.Describe(a.stdout.w) }

// startProgress starts a bar, which the caller must stop.
func (a *session) startProgress() *terminal.Progress {
	return a.stderr.StartProgress(a.voice, a.stdout.w)
}

// explain writes a scene in the width, colors and language of standard output.
func (a *session) explain(w io.Writer, scene scene.Scene) error {
	screen := a.screen()
	return text.Write(w, scene, text.Terminal{Width: screen.Width, Colors: screen.Colors, Language: a.voice.Language})
}

// tell writes one line to standard error.
func (a *session) tell(m error) {
	io.WriteString(a.stderr, "tilefall: "+terminal.Escape(a.voice.Say(m))+"\n")
}

// warn reports something that may make a result differ from what the user expects.
func (a *session) warn(m error) { a.tell(message.New("cli.warning", "text", m)) }

// note reports something harmless.
func (a *session) note(m error) { a.tell(message.New("cli.note", "text", m)) }

// mayWrite says, before any work, why writeFile would refuse.
func (a *session) mayWrite(name string, ours func(old []byte) bool) error {
	if files.Same(name, a.stdout.w) || files.Same(name, a.errFile) {
		return nil
	}
	return files.MayWrite(name, ours)
}

// writeFile gives a file its content, whole or not at all. It replaces only an
// empty file, or one whose content ours knows as this command's own.
func (a *session) writeFile(name string, content []byte, ours func(old []byte) bool) (err error) {
	// Replacing the file that /dev/stdout leads to would lose all other output.
	switch {
	case files.Same(name, a.stdout.w):
		_, err = a.stdout.Write(content)
	case files.Same(name, a.errFile):
		_, err = a.stderr.Write(content)
	default:
		if err = files.MayWrite(name, ours); err == nil {
			err = files.Write(name, content, a.signals.hold)
		}
	}
	return err
}
