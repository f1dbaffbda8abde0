package cli

import (
	"context"
	"fmt"
	"sync"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const puzzleTextHelp = `A puzzle text is 1 to 13 rows of 6 cells from .RGBYP# (# is garbage), the pairs
in order, and a goal:

  G.....
  RRG...
  pairs: RG RG
  goal: chain=2

RG@3N is a placed pair, and (0,1,0,0,0,1) a garbage drop. Goals are chain=N,
clear:C, colors-once=N, colors-total=N, count-once:C=N, count-total:C=N,
places:C=N and connected:C=N, where C is all, colored, garbage or a color.
>=N means at least, and & joins a count and a clear.`

// A givenPuzzle is a puzzle from the command line, and where it stood.
type givenPuzzle struct {
	nazo.Puzzle
	arg       string
	line      int  // 0 if it is the whole argument
	oneOfMany bool // it may have company, so its result needs a name
}

// place names the puzzle in a result. Unlike a message, that has room for a whole link.
func (p givenPuzzle) place() string {
	switch {
	case link.Is(p.arg):
		return p.arg
	case p.line == 0:
		return inputName(p.arg)
	}
	return fmt.Sprintf("%s:%d", inputName(p.arg), p.line)
}

func (p givenPuzzle) errorf(format string, args ...any) error {
	return puzzleError(p.arg, input.Puyo{Line: p.line}, fmt.Errorf(format, args...))
}

// readPuzzles calls each for every link, puzzle text and plain field of the arguments.
func (a *app) readPuzzles(args []string, options input.PuyoOptions, each func(givenPuzzle) error) error {
	options.Rules = input.Tsu
	for _, arg := range inputArgs(args) {
		err := a.readPuyo(arg, options, func(read input.Puyo) error {
			p := givenPuzzle{arg: arg, line: read.Line}
			if read.Puzzle != nil {
				p.Puzzle = *read.Puzzle
			}
			if read.Puzzle != nil && !read.Link {
				p.line = 0
			}
			p.Field, p.oneOfMany = read.Field, len(args) > 1 || p.line > 0
			return each(p)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// readPuzzlesUntil is readPuzzles that returns when ctx ends, even while it
// waits for input. It lets a call of each finish first, and makes no more.
func (a *app) readPuzzlesUntil(ctx context.Context, args []string, each func(givenPuzzle) error) error {
	var busy sync.Mutex
	done := make(chan error, 1)
	go func() {
		done <- a.readPuzzles(args, input.PuyoOptions{AwaitPuzzle: true}, func(p givenPuzzle) error {
			busy.Lock()
			defer busy.Unlock()
			if err := ctx.Err(); err != nil {
				return err
			}
			return each(p)
		})
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		busy.Lock()
		defer busy.Unlock()
		return ctx.Err()
	}
}
