package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A console is standard error. It keeps messages from running into the status
// line that a progress bar draws.
type console struct {
	w      io.Writer
	mu     sync.Mutex
	status bool // a status line is showing
}

const eraseLine = "\r\x1b[K"

func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	return c.w.Write(p)
}

// setStatus replaces the status line. An empty one removes it.
func (c *console) setStatus(line string) {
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
func (c *console) withoutStatus(write func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	write()
}

// eraseAndLock removes the status line before an exit. It doesn't wait for a
// write in progress, which may be stuck on a full pipe.
func (c *console) eraseAndLock() {
	if c.mu.TryLock() {
		c.erase()
	}
}

func (c *console) erase() {
	if c.status {
		io.WriteString(c.w, eraseLine)
		c.status = false
	}
}

// warnf reports something that may make a result differ from what the user expects.
func (a *app) warnf(format string, args ...any) {
	a.diagnose("warning: ", fmt.Sprintf(format, args...))
}

// notef reports something harmless.
func (a *app) notef(format string, args ...any) {
	a.diagnose("note: ", fmt.Sprintf(format, args...))
}

func (a *app) diagnose(kind, text string) {
	fmt.Fprintf(a.stderr, "tilefall: %s%s\n", kind, escape(text))
}

// escape spells out whatever could drive a terminal or reorder its text: control
// characters, line breaks, direction marks and bytes that are not UTF-8.
func escape(text string) string { return escapeExcept(text, "") }

// escapeLines is escape for text of several lines, such as a compiler's message.
func escapeLines(text string) string {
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
