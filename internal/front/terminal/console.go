package terminal

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Console is standard error. It keeps messages from running into the status
// line that a progress bar draws.
type Console struct {
	w      io.Writer
	mu     sync.Mutex
	status bool // a status line is showing
}

// NewConsole returns the Console that writes to w.
func NewConsole(w io.Writer) *Console { return &Console{w: w} }

const eraseLine = "\r\x1b[K"

func (c *Console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	return c.w.Write(p)
}

// setStatus replaces the status line. An empty one removes it.
func (c *Console) setStatus(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if line == "" {
		c.erase()
		return
	}
	io.WriteString(c.w, "\r"+line+"\x1b[K")
	c.status = true
}

// withoutStatus removes the status line, and keeps it away while write runs.
func (c *Console) withoutStatus(write func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	write()
}

// Close removes the status line before an exit. It doesn't wait for a
// write in progress, which may be stuck on a full pipe.
func (c *Console) Close() {
	if c.mu.TryLock() {
		c.erase()
	}
}

func (c *Console) erase() {
	if c.status {
		io.WriteString(c.w, eraseLine)
		c.status = false
	}
}

// Escape spells out whatever could drive a terminal or reorder its text: control
// characters, line breaks, direction marks and bytes that are not UTF-8.
func Escape(text string) string { return escapeExcept(text, "") }

// EscapeLines is Escape for text of several lines, such as a compiler's message.
func EscapeLines(text string) string {
	return escapeExcept(strings.ReplaceAll(text, "\r\n", "\n"), "\n\t")
}

func escapeExcept(text, kept string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) && !strings.ContainsRune(kept, r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}
