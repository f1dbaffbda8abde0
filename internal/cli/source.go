package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/puyo/link"
)

// inputArgs returns the arguments, or "-" if there are none.
func inputArgs(args []string) []string {
	if len(args) == 0 {
		return []string{"-"}
	}
	return args
}

// inputName is what messages call a FILE or LINK argument.
func inputName(arg string) string {
	const longestLink = 60
	if arg == "-" {
		return "<stdin>"
	}
	if short := truncate(arg, longestLink); link.Is(arg) && short != arg {
		return short + "..."
	}
	return arg
}

// A source is an open FILE argument.
type source struct {
	input.Source
	size int64 // 0 if unknown
}

// withSource opens a file, or standard input for "-", for as long as read runs.
// On a terminal it first asks for what is wanted.
func (a *app) withSource(arg, wanted string, read func(source) error) error {
	s := source{Source: input.Source{Name: inputName(arg), Reader: a.stdin, Notify: a.notify}}
	if arg == "" {
		return errors.New("an argument is empty; expected the name of a file")
	}
	if arg != "-" {
		file, err := os.Open(arg)
		switch {
		case errors.Is(err, fs.ErrNotExist) && looksLikeRows(arg):
			return fmt.Errorf("%w; to give the rows themselves, echo them to standard input", fileError(arg, err))
		case err != nil && link.Is(arg):
			return fmt.Errorf("%s: expected a file; links are never fetched, and only puyo fields have them", s.Name)
		case err != nil:
			return fileError(arg, err)
		}
		defer file.Close()
		s.Reader = file
	}
	if file, ok := s.Reader.(*os.File); ok {
		switch info, err := file.Stat(); {
		case err == nil && info.IsDir():
			return fmt.Errorf("%s: is a directory; expected a file", s.Name)
		case err == nil && info.Mode().IsRegular():
			s.size = info.Size()
		default:
			s.Typed = isTerminal(file)
			s.Reader, s.Ready = watch(file)
		}
	}
	if s.Typed {
		fmt.Fprintf(a.stderr, "Type or paste %s. %s ends the input.\n", wanted, endOfInputKeys())
	}
	return read(s)
}

func looksLikeRows(arg string) bool {
	return strings.Contains(arg, "/") && strings.Trim(arg, "/.#RGBYPCZ") == ""
}

func endOfInputKeys() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

func (a *app) notify(n input.Notice) {
	if n.Warning {
		a.warnf("%s", n)
	} else {
		a.notef("%s", n)
	}
}

const candyWanted = "a board: a line with N, then N rows of C, P, Z and Y"

func puyoWanted(options input.PuyoOptions) string {
	if options.Rules == input.Tsu && !options.Strict {
		return "a link, a puzzle text, or a field of 1 to 13 rows of 6 cells from .RGBPY#"
	}
	return "a field: 12 rows of 6 cells from .RGBPY, top row first"
}

// puyoRules reads the value of --rules, where "" means that it was not given.
func puyoRules(word string) input.Rules {
	switch word {
	case "judge":
		return input.Judge
	case "tsu":
		return input.Tsu
	}
	return input.Auto
}

// firstCandy returns the first board of a FILE argument, with a warning if there are more.
func (a *app) firstCandy(arg string, options input.CandyOptions) (first input.Candy, err error) {
	err = a.withSource(arg, candyWanted, func(s source) (err error) {
		first, err = input.FirstCandy(s.Source, options)
		return err
	})
	return first, err
}

// readPuyo calls each for every field, link or puzzle text of a FILE or LINK argument.
func (a *app) readPuyo(arg string, options input.PuyoOptions, each func(input.Puyo) error) error {
	if link.Is(arg) {
		p, err := a.firstPuyo(arg, options)
		if err != nil {
			return err
		}
		return each(p)
	}
	return a.withSource(arg, puyoWanted(options), func(s source) error { return input.ReadPuyo(s.Source, options, each) })
}

// firstPuyo returns the first field of a FILE or LINK argument, with a warning if there are more.
func (a *app) firstPuyo(arg string, options input.PuyoOptions) (first input.Puyo, err error) {
	if link.Is(arg) {
		return input.ReadLink(arg, input.Source{Name: inputName(arg), Notify: a.notify}, options)
	}
	err = a.withSource(arg, puyoWanted(options), func(s source) (err error) {
		first, err = input.FirstPuyo(s.Source, options)
		return err
	})
	return first, err
}

// puzzleError places a fault in a puzzle, such as an impossible move, in its input.
func puzzleError(arg string, p input.Puyo, err error) error {
	return &input.Error{Name: inputName(arg), Line: p.Line, Column: min(p.Line, 1), Err: err}
}

// A countingReader counts the bytes read, for a progress bar.
type countingReader struct {
	io.Reader
	count int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.count += int64(n)
	return n, err
}
