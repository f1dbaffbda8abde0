package trace

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
)

// A table is a variable's value as rows of numbers. A flat list has rows of one.
type table [][]int

const missing = math.MinInt

func parseTable(text string) table {
	var value any
	json.Unmarshal([]byte(text), &value) // what is no JSON is no board
	var t table
	for _, row := range items(value) {
		var cells []int
		for _, cell := range items(row) {
			cells = append(cells, token(cell))
		}
		t = append(t, cells)
	}
	return t
}

func items(value any) (all []any) {
	switch v := value.(type) {
	case []any:
		return v
	case string:
		for _, letter := range v {
			all = append(all, float64(letter))
		}
		return all
	}
	return []any{value}
}

func token(cell any) int {
	switch c := cell.(type) {
	case float64:
		return int(c)
	case string:
		if c != "" {
			return int(c[0])
		}
	case bool:
		return map[bool]int{true: 1}[c]
	}
	return missing
}

// A view is a variable that holds the board, and how.
type view struct {
	name                             string
	top, left                        int // the padding
	transposed, upsideDown, mirrored bool
	flat                             bool
	gap                              int // between the rows of a flat list
	letters                          map[int]byte
}

// index returns the program's two indexes for a cell.
func (v view) index(row, column, rows, columns int) (i, j int) {
	if v.upsideDown {
		row = rows - 1 - row
	}
	if v.mirrored {
		column = columns - 1 - column
	}
	if v.transposed {
		row, column = column, row
	}
	return row + v.top, column + v.left
}

// cells yields each offset in a board of some shape, with what a table holds for it.
func (v view) cells(t table, shape string) func(func(int, int) bool) {
	rows, columns := dimensions(shape)
	return func(yield func(offset, token int) bool) {
		for cell := range rows * columns {
			i, j := v.index(cell/columns, cell%columns, rows, columns)
			if v.flat {
				i, j = i*(columns+v.gap)+j, 0
			}
			token := missing
			if i < len(t) && j < len(t[i]) {
				token = t[i][j]
			}
			if !yield(cell+cell/columns, token) {
				return
			}
		}
	}
}

func dimensions(board string) (rows, columns int) {
	return strings.Count(board, "/") + 1, strings.IndexByte(board, '/')
}

// learn reports whether a table is a board, with one value for each letter, and keeps those values.
func (v *view) learn(t table, board string) bool {
	var tokens [128]int
	var known [128]bool
	for offset, token := range v.cells(t, board) {
		letter := board[offset]
		if letter == '.' && token == missing {
			continue // a column that is a stack
		}
		if token == missing || known[letter] && tokens[letter] != token {
			return false
		}
		tokens[letter], known[letter] = token, true
	}
	v.letters = map[int]byte{}
	for letter, token := range tokens {
		if _, taken := v.letters[token]; known[letter] && taken {
			return false
		} else if known[letter] {
			v.letters[token] = byte(letter)
		}
	}
	return true
}

// read returns a table as a board. A value that is no color, such as a mark, counts as empty.
func (v view) read(t table, shape string) string {
	board := []byte(shape)
	for offset, token := range v.cells(t, shape) {
		board[offset] = max(v.letters[token], '.')
	}
	return string(board)
}

func turning(turn int) view {
	return view{upsideDown: turn&1 != 0, transposed: turn&2 != 0, mirrored: turn&4 != 0}
}

func everyView() (views []view) {
	for turn := range 8 {
		for pad := range 9 {
			v := turning(turn)
			v.top, v.left = pad/3, pad%3
			views = append(views, v)
			for v.flat = true; v.gap < 3 && turn < 2; v.gap++ {
				views = append(views, v)
			}
		}
	}
	return views
}

// findViews returns the variables that hold the run's board at some time, the first to do so first.
func findViews(r *run) (found []view) {
	const mostTries = 200 // a board that is read cell by cell takes 72
	all, tries := everyView(), map[string]int{}
	for _, e := range r.events {
		if e.kind != 'V' || len(e.value) < 16 || tries[e.name] > mostTries {
			continue
		}
		tries[e.name]++
		t := parseTable(e.value)
		for _, v := range all {
			if v.name = e.name; v.learn(t, r.Board) {
				found, tries[e.name] = append(found, v), mostTries+1
				break
			}
		}
	}
	return found
}

// follow finds the states of a run's board in some variables. Accept may refuse a state, or put it another way.
func (r *run) follow(views []view, accept func(board string) string) {
	r.states = nil
	started := map[string]bool{}
	for at, e := range r.events {
		i := slices.IndexFunc(views, func(v view) bool { return v.name == e.name })
		if i < 0 {
			continue
		}
		board := accept(views[i].read(parseTable(e.value), r.Board))
		started[e.name] = started[e.name] || board == r.Board
		if board == "" || !started[e.name] || len(r.states) > 0 && board == r.states[len(r.states)-1].board {
			continue
		}
		author := r.events[r.author(at)]
		r.states = append(r.states, state{board, at, author.line, author.frame})
	}
}

// author returns the event that made a change. For "board = fall(board)" that is inside fall.
func (r *run) author(at int) int {
	returned := at
	for returned > 0 && r.events[returned].kind == 'V' {
		returned--
	}
	if e := r.events[returned]; e.kind == 'R' {
		for i := returned; i > e.frame.start; i-- {
			if inner := r.events[i]; inner.value == r.events[at].value && inner.frame.lines > 0 {
				return i
			}
		}
	}
	return at
}
