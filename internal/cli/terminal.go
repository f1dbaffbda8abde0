package cli

import (
	"io"
	"os"
	"strconv"

	"github.com/muesli/termenv"
	"golang.org/x/term"
)

const defaultWidth = 80

// A screen describes where text is going.
type screen struct {
	terminal bool            // it understands escape sequences
	colors   termenv.Profile // termenv.Ascii for no color
	width    int
}

// screen describes standard output.
func (a *app) screen() screen { return describeScreen(a.stdout.w) }

func describeScreen(w io.Writer) screen {
	s := screen{colors: termenv.Ascii, width: defaultWidth}
	if isTerminal(w) {
		file := w.(*os.File)
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			s.width = width
		}
		// termenv would otherwise see no terminal wherever CI is set.
		out := termenv.NewOutput(file, termenv.WithTTY(true))
		_, err := termenv.EnableVirtualTerminalProcessing(out)
		s.terminal = err == nil && os.Getenv("TERM") != "dumb"
		if s.terminal && os.Getenv("NO_COLOR") == "" {
			s.colors = out.ColorProfile()
		}
	}
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		s.width = width
	}
	return s
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
