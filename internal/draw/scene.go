// Package draw shows why an answer is what it is.
//
// [Candy], [Puyo], [Tsu] and [Replay] turn a result into a [Scene]: panels of
// marked cells, with captions. [Text], [SVG], [PNG] and [GIF] show a scene, and
// know nothing of the rules.
package draw

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
)

// A Scene is the story of one board, in no particular format or language.
type Scene struct {
	game     game
	headline []phrase // the answer, in a sentence or two
	notes    []phrase // small print
	panels   []panel

	// crop tells the story again within a number of columns. It is nil where
	// every column matters.
	crop func(columns int) Scene
}

type game uint8

const (
	candyGame game = iota
	judgeGame
	tsuGame // the top row of each grid is the hidden one
)

// A panel is one moment of a story.
type panel struct {
	grid
	title   phrase
	popped  []tally
	lines   []phrase
	queue   []upcoming // the next few moves
	queued  int        // all moves to come
	badges  []badge
	totals  totals
	between bool // only an animation needs it, and keeps the previous captions
}

func (p panel) isStep() bool { return len(p.popped) > 0 }

// showsQueue is false for a step, since the moves to come don't change during a chain.
func (p panel) showsQueue() bool { return len(p.queue) > 0 && !p.isStep() }

// A tally counts the cells of one group, or the garbage that a step clears.
type tally struct {
	letter byte
	count  int
}

// An upcoming move is a pair, or a drop of garbage if pivot is garbage.
type upcoming struct {
	pivot, second byte
	dropped       int
}

// A badge announces an outcome.
type badge struct {
	text phrase
	good bool
}

// totals run up to and including a panel.
type totals struct{ steps, popped, score, sent int }

// A grid holds cells by rows, from the top left.
type grid struct {
	rows, columns int
	cells         []cell

	// The numbers to print along the edges, if any. A row or column numbered
	// gap stands for those that cropping left out.
	rowNumbers, columnNumbers []int
}

const gap = 0

// A cell is a tile, named by its letter in the input, or empty.
type cell struct {
	letter byte
	wins   bool   // counts toward the answer: it pops, or is part of the best line
	moved  bool   // the player swapped or placed it
	from   offset // where it was in the previous panel
}

type offset struct{ rows, columns int8 }

const (
	empty   = 0
	garbage = '#'
)

func newGrid(rows, columns int) grid {
	return grid{rows: rows, columns: columns, cells: make([]cell, rows*columns)}
}

// at returns an empty cell outside the grid.
func (g grid) at(row, column int) cell {
	if row < 0 || row >= g.rows || column < 0 || column >= g.columns {
		return cell{}
	}
	return *g.cell(row, column)
}

func (g grid) cell(row, column int) *cell { return &g.cells[row*g.columns+column] }

func (g grid) isGap(row, column int) bool {
	return g.rowNumbers != nil && (g.rowNumbers[row] == gap || g.columnNumbers[column] == gap)
}

func (g grid) hasWinners() bool {
	return slices.ContainsFunc(g.cells, func(c cell) bool { return c.wins })
}

func (g grid) hasMoved() bool {
	return slices.ContainsFunc(g.cells, func(c cell) bool { return c.moved })
}

// stills returns the panels of a format that does not move.
func (s Scene) stills() []panel {
	var stills []panel
	for _, p := range s.panels {
		if !p.between {
			stills = append(stills, p)
		}
	}
	return stills
}

// A phrase is a message whose language is not chosen yet.
type phrase func(message.Language) string

// say fills in a message. An argument may be a phrase itself.
func say(text message.Text, args ...any) phrase {
	return func(language message.Language) string {
		resolved := make([]any, len(args))
		for i, arg := range args {
			if p, ok := arg.(phrase); ok {
				arg = p(language)
			}
			resolved[i] = arg
		}
		return text.In(language, resolved...)
	}
}

// count says a number with its unit.
func count(n int, unit message.Unit) phrase { return say(unit.For(n), n) }

// verbatim is a phrase that is the same in every language.
func verbatim(text string) phrase { return func(message.Language) string { return text } }
