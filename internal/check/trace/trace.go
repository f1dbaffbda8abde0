// Package trace judges what a learner's program did, from the records of its
// copy (see package probe). It finds the program's own board among its variables,
// and says where that first leaves every right path. It is the same for every language.
//
// Right programs differ in order and method, so nothing is assumed of a program
// that its runs on other boards do not show. In doubt, no line is blamed.
package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// A Run is what a copy printed for one board, whose rows are joined by '/'.
type Run struct {
	Board    string
	Expected int
	Records  string
	Crashed  bool
	Stopped  bool // the copy broke a limit
	Endless  bool // the original broke a limit, or ran out of stack
}

// A Trace is a replay of a program's own board.
type Trace struct {
	Steps []Step // may be empty, if the board never changes or was not found
	Fault *Fault // nil if it is in doubt
}

// A Step is one change to the program's board.
type Step struct {
	Line  int    `json:"line"`
	Board string `json:"board"`
	Right string `json:"right"` // what a right program is making of the board at that time
}

// A Fault is where a program first goes wrong.
type Fault struct {
	Line        int
	Function    string // or TopLevel
	First, Last int    // the lines of that function that ran
	Explanation *message.Message
	Mistake     string // the id of a known one, if the runs show it

	Step         int    // how many steps came before it
	Board, Right string // the program's board then, and the one to compare it with; either may be empty
	Marks        []int  // the cells that the explanation is about, as offsets in the boards

	frame  *frame
	at     int  // the event
	proven bool // it accounts for the wrong answer by itself
}

// TopLevel is the function of a line that is in none.
const TopLevel = "<module>"

// mostSteps keeps a report small. A shrunk board takes a few hundred.
const mostSteps = 2000

// Key returns a board with every color and no symmetry, on which the program's way of holding a board shows.
func Key(game string) string {
	if game == "candy" {
		return "CCPZ/YPZZ/CYCP/PZYY"
	}
	return "....../....../....../....../....../....../.....P/.....B/.Y...P/.YG..B/RRYG.P/RRYGGB"
}

// A judge knows one game, and what is normal for one program.
type judge interface {
	// fault returns the first wrong turn of a run, or nil.
	fault(r *run) *Fault
	// right returns the board to show beside each state of a run.
	right(r *run) []string
}

// Judge follows the first run, which failed. The second is on the [Key], and the rest are on boards that mostly pass.
// Code is the source without its comments and literals. Unless the runs are complete, it only replays. It returns nil if there is nothing to show.
func Judge(game, code string, given []Run, complete bool) *Trace {
	var runs []*run
	for _, r := range given {
		runs = append(runs, parse(r, strings.Split(code, "\n")))
	}
	var j judge
	if views := findViews(runs[1]); game == "candy" {
		j = newCandyJudge(runs, views)
	} else {
		j = newPuyoJudge(runs, views)
	}
	r, t := runs[0], &Trace{}
	if complete {
		if t.Fault = j.fault(r); t.Fault == nil || isNormal(t.Fault, j, runs[1:]) {
			t.Fault = cmp.Or(runs[1].misread(), r.mishap())
		}
	}
	for i, right := range j.right(r) {
		if 0 < i && i <= mostSteps {
			t.Steps = append(t.Steps, Step{r.states[i].line, r.states[i].board, right})
		}
	}
	if t.Fault != nil && t.Fault.Line > 0 {
		t.Fault.place(r, len(t.Steps))
	} else if t.Fault = nil; len(r.states) == 0 {
		return nil
	}
	return t
}

// isNormal reports whether all boards that pass look just as wrong, which makes it the program's method.
func isNormal(f *Fault, j judge, others []*run) bool {
	alike, eventful := 0, 0
	for _, r := range others {
		if r.passed() && (len(r.states) > 1 || len(r.states) == 1 && r.Expected > 0) {
			eventful++
			if other := j.fault(r); other != nil && (other.Line == f.Line || other.Explanation.ID == f.Explanation.ID) {
				alike++
			}
		}
	}
	return !f.proven && alike > 0 && alike == eventful
}

// blame returns a fault at the line of an event.
func (r *run) blame(at int, id string, args ...any) *Fault {
	e := r.events[at]
	return r.blameLine(at, e.line, e.frame, id, args...)
}

func (r *run) blameLine(at, line int, in *frame, id string, args ...any) *Fault {
	return &Fault{Line: line, frame: in, at: at, Explanation: message.New("trace."+id, append(args, "line", line)...)}
}

// showing gives a fault its two boards, and marks the cells in which they differ unless others are named.
func (f *Fault) showing(board, right string, marks ...int) *Fault {
	f.Board, f.Right, f.Marks = board, right, marks
	if marks == nil {
		f.Marks = Differences(board, right)
	}
	return f
}

func (f *Fault) naming(mistake string) *Fault {
	f.Mistake = mistake
	return f
}

func (f *Fault) place(r *run, steps int) {
	f.Function, f.First, f.Last = f.frame.function, f.Line, f.Line
	for _, e := range r.events {
		if e.kind == 'L' && e.frame.function == f.Function {
			f.First, f.Last = min(f.First, e.line), max(f.Last, e.line)
		}
	}
	f.Function = cmp.Or(f.Function, TopLevel)
	if len(r.states) > 0 {
		f.Step = min(r.stateAt(f.at), steps)
	}
}

// misprinted blames the line that prints, if the variable that it prints held the right answer.
func (r *run) misprinted() *Fault {
	for _, e := range slices.Backward(r.events[:r.lastOutput+1]) {
		if e.isNumber && r.mentions(r.events[r.lastOutput].line, shortName(e.name)) {
			if e.number == r.Expected {
				return r.blame(r.lastOutput, "printed", "got", r.answer, "right", r.Expected)
			}
			break
		}
	}
	return nil
}

// misread finds a line that splits the input at the wrong characters, in a run that never holds its board.
func (r *run) misread() *Fault {
	rows := strings.Split(r.Board, "/")
	for _, e := range r.events {
		switch {
		case len(r.states) > 1 || r.passed() || !strings.Contains(r.text(e.line), "split"):
		case strings.Contains(e.value, rows[0]+`\n`+rows[1]):
			return r.blameLine(0, e.line, e.frame, "unsplit")
		case strings.HasPrefix(e.value, `[["`+rows[0]+`"]`), strings.HasPrefix(e.value, `[["`+rows[0]+`\n"]`):
			return r.blameLine(0, e.line, e.frame, "one-word")
		}
	}
	return nil
}

// mishap finds the faults that need no board: a crash, a loop, and a line that prints too much.
func (r *run) mishap() *Fault {
	last := len(r.events) - 1
	for last >= 0 && r.events[last].kind != 'L' {
		last--
	}
	switch {
	case last < 0:
	case r.Endless && r.gaveUp:
		return r.endless(last)
	case r.Crashed && !r.gaveUp && r.lastOutput < last:
		return r.blame(last, "crash")
	case r.answers || r.firstOutput < 0 || r.gaveUp && !r.Endless || len(strings.Fields(r.output)) < 2:
	case strings.HasPrefix(r.output, strconv.Itoa(r.Expected)+"\n") && !r.endsRight() && r.prints(r.events[r.secondOutput].line):
		return r.blame(r.secondOutput, "prints")
	case r.prints(r.events[r.firstOutput].line):
		return r.blame(r.firstOutput, "prints")
	}
	return nil
}

// endless blames the outermost loop that ran through the whole second half of a run, or else a recursion.
func (r *run) endless(last int) *Fault {
	if r.events[last].frame.depth > 250 {
		return r.blameLine(last, r.events[last].frame.callLine, r.events[last].frame.caller, "recursion")
	}
	head := last
	for i := last / 2; i < last; i++ {
		e, h := r.events[i], r.events[head]
		if e.kind == 'L' && (e.frame.depth < h.frame.depth || e.frame.depth == h.frame.depth && e.line < h.line) {
			head = i
		}
	}
	return r.blame(head, "loop")
}

// Differences returns the offsets at which two boards differ.
func Differences(a, b string) (offsets []int) {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

// stateAt returns the index of the state that the board was in after an event.
func (r *run) stateAt(event int) int {
	i, _ := slices.BinarySearchFunc(r.states, event+1, func(s state, at int) int { return s.at - at })
	return max(i-1, 0)
}
