package cli

import (
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"
)

const defaultWidth = 80

// A screen describes where text is going.
type screen struct {
	terminal bool // it understands escape sequences
	colors   int  // how many it shows: 0, 16, 256 or 1<<24
	width    int
}

// screen describes standard output.
func (a *app) screen() screen { return describeScreen(a.stdout.w) }

func describeScreen(w io.Writer) screen {
	s := screen{width: defaultWidth}
	if isTerminal(w) {
		file := w.(*os.File)
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			s.width = width
		}
		s.terminal = os.Getenv("TERM") != "dumb" && enableEscapes(file)
		if s.terminal {
			s.colors = terminalColors(os.Getenv)
		}
	}
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		s.width = width
	}
	return s
}

// terminalColors goes by the environment alone: asking the terminal can stall for seconds.
func terminalColors(getenv func(string) string) int {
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

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
