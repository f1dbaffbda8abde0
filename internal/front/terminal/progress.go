package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
)

const (
	progressDelay    = 300 * time.Millisecond // quick work shows no bar
	progressInterval = 100 * time.Millisecond
	progressCells    = 20
)

// A Progress is a one-line bar on standard error. Off a terminal it shows
// nothing. Its methods may be called from any goroutine.
type Progress struct {
	console *Console
	voice   message.Voice
	width   int
	shared  bool // standard output goes to a terminal too

	mu    sync.Mutex
	timer *time.Timer // nil off a terminal, and once stopped
	start time.Time
	done  float64
	label *message.Message
}

// StartProgress starts a bar, which the caller must stop. Results go to stdout.
func (c *Console) StartProgress(voice message.Voice, stdout io.Writer) *Progress {
	return c.startProgress(voice, Describe(c.w), Is(stdout))
}

func (c *Console) startProgress(voice message.Voice, s Screen, shared bool) *Progress {
	p := &Progress{console: c, voice: voice, width: s.Width, start: time.Now(), shared: shared && s.Terminal}
	if s.Terminal {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(progressDelay, p.draw)
	}
	return p
}

// Set gives the share of the work that is done, from 0 to 1 or negative if
// unknown, and the words beside the bar. Nothing shows before there are words.
func (p *Progress) Set(done float64, label *message.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done, p.label = done, label
}

// Restart hides the bar until it is next set, and starts its clock anew.
func (p *Progress) Restart() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.start, p.label = time.Now(), nil
}

// Beside returns standard output, made safe to use while the bar shows on the same terminal.
func (p *Progress) Beside(stdout io.Writer) io.Writer {
	if !p.shared {
		return stdout
	}
	return sharedTerminal{stdout, p}
}

type sharedTerminal struct {
	w   io.Writer
	bar *Progress
}

func (t sharedTerminal) Write(p []byte) (n int, err error) {
	if len(p) > 0 && p[len(p)-1] != '\n' {
		t.bar.Stop() // it would draw over the unfinished line
	}
	t.bar.console.withoutStatus(func() { n, err = t.w.Write(p) })
	return n, err
}

// Stop removes the bar for good.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
		p.console.setStatus("")
	}
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	line := ""
	if p.label != nil {
		// The last column stays free, since some terminals wrap as soon as it is filled.
		line = wrap.Cut(p.line(time.Since(p.start)), p.width-1)
	}
	p.console.setStatus(line)
	p.timer.Reset(progressInterval)
}

func (p *Progress) line(elapsed time.Duration) string {
	done, label := p.done, Escape(p.voice.Say(p.label))
	if !(done >= 0) {
		return label + "  " + clock(elapsed.Seconds())
	}
	done = min(done, 1)
	filled := int(done * progressCells)
	line := fmt.Sprintf("[%s%s] %3d%%  %s", strings.Repeat("=", filled), strings.Repeat(" ", progressCells-filled), int(done*100), label)
	if done > 0 && elapsed >= time.Second {
		line += "  " + p.voice.Text("cli.time-left", "time", clock(elapsed.Seconds()*(1-done)/done))
	}
	return line
}

func clock(seconds float64) string {
	if seconds >= 100*3600 {
		return ">99h"
	}
	s := int(seconds + 0.5)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
