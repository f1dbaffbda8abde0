package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/rivo/uniseg"
)

const (
	progressDelay    = 300 * time.Millisecond // quick work shows no bar
	progressInterval = 100 * time.Millisecond
	progressCells    = 20
)

// A progress is a one-line bar on standard error. Off a terminal it shows
// nothing. Its methods may be called from any goroutine.
type progress struct {
	console *console
	width   int
	start   time.Time
	shared  bool // standard output goes to a terminal too

	mu    sync.Mutex
	timer *time.Timer // nil off a terminal, and once stopped
	done  float64
	label string
}

// startProgress starts a bar, which the caller must stop.
func (a *app) startProgress() *progress { return a.startProgressOn(describeScreen(a.stderr.w)) }

func (a *app) startProgressOn(s screen) *progress {
	p := &progress{console: a.stderr, width: s.width, start: time.Now()}
	if s.terminal {
		p.shared = isTerminal(a.stdout.w)
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(progressDelay, p.draw)
	}
	return p
}

// set gives the share of the work that is done, from 0 to 1 or negative if
// unknown, and the words beside the bar. Nothing shows before there are words.
func (p *progress) set(done float64, format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.done, p.label = done, fmt.Sprintf(format, args...)
	}
}

// hide keeps the bar away while write prints to standard output, which may be the same terminal.
func (p *progress) hide(write func()) {
	if p.shared {
		p.console.withoutStatus(write)
	} else {
		write()
	}
}

// stop removes the bar for good.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
		p.console.setStatus("")
	}
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	line := ""
	if p.label != "" {
		// The last column stays free, since some terminals wrap as soon as it is filled.
		line = truncate(progressLine(p.done, escape(p.label), time.Since(p.start)), p.width-1)
	}
	p.console.setStatus(line)
	p.timer.Reset(progressInterval)
}

func progressLine(done float64, label string, elapsed time.Duration) string {
	if !(done >= 0) {
		return label + "  " + clock(elapsed.Seconds())
	}
	done = min(done, 1)
	filled := int(done * progressCells)
	line := fmt.Sprintf("[%s%s] %3d%%  %s", strings.Repeat("=", filled), strings.Repeat(" ", progressCells-filled), int(done*100), label)
	if done > 0 && elapsed >= time.Second {
		line += "  ETA " + clock(elapsed.Seconds()*(1-done)/done)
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

// truncate cuts text to a number of terminal columns.
func truncate(text string, width int) string {
	for i, r := range text {
		if width -= uniseg.StringWidth(string(r)); width < 0 {
			return text[:i]
		}
	}
	return text
}
