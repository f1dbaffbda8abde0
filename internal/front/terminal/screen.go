// Package terminal knows where text is going: the width, colors and language of
// a terminal, its status line, and what must not reach it.
package terminal

import (
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"
)

const defaultWidth = 80

// A Screen describes where text is going.
type Screen struct {
	Terminal bool // it understands escape sequences
	Colors   int  // how many it shows: 0, 16, 256 or 1<<24
	Width    int
}

// Describe returns the Screen that w writes to.
func Describe(w io.Writer) Screen {
	s := Screen{Width: defaultWidth}
	if Is(w) {
		file := w.(*os.File)
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			s.Width = width
		}
		s.Terminal = os.Getenv("TERM") != "dumb" && enableEscapes(file)
		if s.Terminal {
			s.Colors = colors(os.Getenv)
		}
	}
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		s.Width = width
	}
	return s
}

// colors goes by the environment alone: asking the terminal can stall for seconds.
func colors(getenv func(string) string) int {
	name, declared := getenv("TERM"), getenv("COLORTERM")
	switch {
	case getenv("NO_COLOR") != "":
		return 0
	case declared == "truecolor", declared == "24bit", getenv("WT_SESSION") != "":
		return 1 << 24
	case strings.Contains(name, "256color"):
		return 256
	}
	return 16
}

// Is reports whether a stream is a terminal.
func Is(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
