package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/check/trace"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
	"github.com/tilefall/tilefall/internal/show/json"
)

// A Block is a part of a check's report for people. The terminal and the page show the same blocks.
type Block struct {
	Kind BlockKind `json:"kind"`
	Text string    `json:"text"` // may have several lines
}

// A BlockKind says how to show a Block.
type BlockKind string

// The kinds of block.
const (
	Headline BlockKind = "headline" // the first block, which starts with VerdictName
	Prose    BlockKind = "prose"    // a paragraph, each line of which may be wrapped
	Grid     BlockKind = "grid"     // a board or a diff, to be shown exactly and in a fixed width
	Quote    BlockKind = "quote"    // the program's or the compiler's own words
	Replay   BlockKind = "replay"   // the first wrong step as a Grid, if there is one; a page shows the whole trace in its place
	Picture  BlockKind = "picture"  // the place for a picture of the right answer; its text is the board
)

// widestShown is the side of the largest candy board that a report spells out.
const widestShown = 20

// IsTooLargeToShow reports whether the words leave out the failing board.
func IsTooLargeToShow(r *check.Report) bool {
	return r.Failure != nil && r.Game.Name == "candy" && r.Game.Size(r.Failure.Board) > widestShown
}

// VerdictName returns a verdict with its meaning, as "WA (wrong answer)".
func VerdictName(v check.Verdict, voice message.Voice) string {
	return fmt.Sprintf("%s (%s)", v, voice.Text("check.verdict."+strings.ToLower(string(v))))
}

// CheckWords words a check, apart from its warnings and its search for a fix.
func CheckWords(r *check.Report, voice message.Voice) []Block {
	w := &wording{Report: r, Voice: voice}
	w.headline()
	if r.Verdict == check.CompileError && r.Compiler != "" {
		w.add(Quote, r.Compiler)
	}
	if r.Failure != nil {
		w.inputs()
		w.outcome()
		w.diagnosis()
	}
	for _, hint := range r.Hints {
		w.add(Prose, w.Text("check.hinted", "hint", hint))
	}
	if f := r.Failure; f != nil && (r.Verdict == check.WrongAnswer || !IsTooLargeToShow(r)) {
		w.add(Prose, w.Text("check.why", "answer", f.Expected))
		w.add(Picture, f.Board)
	}
	return w.blocks
}

type wording struct {
	*check.Report
	message.Voice
	blocks []Block
}

func (w *wording) add(kind BlockKind, lines ...string) {
	w.blocks = append(w.blocks, Block{kind, strings.TrimSuffix(strings.Join(lines, "\n"), "\n")})
}

// more adds a line to the last block.
func (w *wording) more(line string) { w.blocks[len(w.blocks)-1].Text += "\n" + line }

func (w *wording) headline() {
	verdict := VerdictName(w.Verdict, w.Voice)
	switch accepted := w.Verdict == check.Accepted; {
	case w.Verdict == check.CompileError:
		w.add(Headline, verdict)
	case accepted && w.Rejections() != nil:
		w.add(Headline, w.Text("check.passed-but-rejected", "verdict", verdict, "cases", w.Cases, "reasons", w.Rejections()))
	case accepted && w.Given:
		w.add(Headline, w.Text("check.passed-given", "verdict", verdict, "cases", w.Cases), w.Text("check.only-given"))
	case accepted:
		w.add(Headline, w.Text("check.passed", "verdict", verdict, "cases", w.Cases, "seed", w.Seed), w.Text("check.no-proof"))
	case w.Given:
		w.add(Headline, w.Text("check.failed-given", "verdict", verdict, "case", w.Cases))
	case w.Failure.Sample != nil:
		w.add(Headline, w.Text("check.failed-sample", "verdict", verdict, "case", w.Cases))
	default:
		w.add(Headline, w.Text("check.failed", "verdict", verdict, "case", w.Cases, "seed", w.Seed))
	}
	if f := w.Failure; f != nil && f.Blamed() != nil {
		w.more(w.Text("trace.headline", "line", f.Blamed().Line))
	}
	if w.Untimed && w.Verdict == check.Accepted {
		w.more(w.Text("check.untimed"))
	}
}

func (w *wording) inputs() {
	f := w.Failure
	if s := f.Sample; s != nil {
		w.add(Prose, w.Text("check.sample", "number", s.Number, "problem", w.Game.Problem))
		if w.add(Grid, s.Input); s.Board != f.Board {
			w.answers(s.Case)
		}
	}
	switch {
	case IsTooLargeToShow(w.Report):
		w.add(Prose, w.Text("check.large-input", "side", w.Game.Size(f.Board)))
	case f.Board != f.Original:
		w.add(Prose, w.Text("check.shrunk-input"))
		w.add(Grid, f.Input)
	case f.Sample == nil:
		w.add(Prose, w.Text("check.input"))
		w.add(Grid, f.Input)
	}
	if f.CutShort {
		w.add(Prose, w.Text("check.cut-short"))
	}
}

func (w *wording) answers(c check.Case) {
	w.add(Prose, w.Text("check.expected", "answer", c.Expected))
	if w.Verdict == check.WrongAnswer || c.Got != "" {
		// Quoted, an invisible character shows.
		w.more(w.Text("check.got", "output", strconv.Quote(c.Got)))
	}
}

func (w *wording) outcome() {
	f := w.Failure
	w.answers(f.Case)
	switch {
	case w.Verdict == check.TimeLimit:
		w.more(w.Text("check.time", "seconds", message.FormatSeconds(w.Limits.Time)))
	case w.Verdict == check.MemoryLimit:
		w.more(w.Text("check.memory", "size", message.FormatSize(w.Limits.Memory)))
	case w.Verdict == check.OutputLimit:
		w.more(w.Text("check.output", "size", message.FormatSize(int64(w.Limits.Output))))
	case f.Crash != "":
		w.more(w.Text("check.crash", "signal", f.Crash))
	case w.Verdict == check.RuntimeError:
		w.more(w.Text("check.exit-code", "status", f.ExitCode))
	}
	if o := f.Overtime; o != nil && o.Finished {
		w.more(w.Text("check.overtime", "seconds", fmt.Sprintf("%.1f", o.Time.Seconds()), "times", fmt.Sprintf("%.1f", o.Time.Seconds()/w.Limits.Time.Seconds())))
	} else if o != nil {
		w.more(w.Text("check.far-overtime", "times", check.Patience))
	}
	if f.Stderr != "" {
		w.add(Prose, w.Text("check.stderr"))
		w.add(Quote, f.Stderr)
	}
	if w.Compiler != "" {
		w.add(Prose, w.Text("check.remarks"))
		w.add(Quote, w.Compiler)
	}
}

func (w *wording) diagnosis() {
	f := w.Failure
	if f.Mistake != nil {
		w.add(Prose, w.Text("check.mistake", "id", f.Mistake.ID), w.Say(f.Mistake.Explanation()))
		if !f.Seen {
			w.more(w.Text("check.mistake-fits", "inputs", f.Compared))
		}
	} else if f.Compared > 0 && len(w.Hints) == 0 && f.Blamed() == nil {
		w.add(Prose, w.Text("check.no-mistake-fits"))
	}
	if found := f.Finding; found != nil {
		w.add(Prose, w.Text("check.finding", "line", found.Line, "problem", found.Problem))
		w.add(Quote, found.Code)
	}
	if f.Trace != nil {
		w.replay(f.Trace)
	}
	if f.TraceLate {
		w.add(Prose, w.Text("trace.late"))
	}
	if e := f.Evidence; e != nil {
		w.add(Prose, w.Text("check.survey", "tried", e.Tried, "failed", e.Failed))
		for _, claim := range e.Claims {
			w.more("- " + w.Say(claim))
		}
	}
	if f.Passing != nil && f.Blamed() == nil {
		w.twins(f.Case, *f.Passing)
	}
}

func (w *wording) replay(t *trace.Trace) {
	f := t.Fault
	if f == nil {
		w.add(Prose, w.Text("trace.no-blame", "steps", len(t.Steps)))
		w.add(Replay)
		return
	}
	if f.Function == trace.TopLevel {
		w.add(Prose, w.Text("trace.place", "line", f.Line))
	} else {
		w.add(Prose, w.Text("trace.place.function", "line", f.Line, "function", f.Function))
	}
	w.add(Quote, fmt.Sprintf("%d | %s", f.Line, w.Line(f.Line)))
	w.add(Prose, w.Say(f.Explanation))
	w.add(Replay, sideBySide(w.Text("trace.yours"), f.Board, w.Text("trace.right"), f.Right, f.Marks)...)
}

func (w *wording) twins(fails, passes check.Case) {
	changed := difference(fails.Board, passes.Board)
	w.add(Prose, w.Text("check.twin", "row", changed.Row, "column", changed.Column))
	w.add(Grid, sideBySide(w.Text("check.twin-fails", "answer", fails.Expected), fails.Board,
		w.Text("check.twin-passes", "answer", passes.Expected), passes.Board, trace.Differences(fails.Board, passes.Board))...)
}

// sideBySide draws two boards without the rows that are empty in both, with brackets around the cells at some offsets. The second may be empty.
func sideBySide(leftTitle, left, rightTitle, right string, marks []int) (lines []string) {
	if left == "" {
		return nil
	} else if right == "" {
		rightTitle = ""
	}
	columns := strings.IndexByte(left, '/')
	width := max(wrap.Width(leftTitle), 3*columns) + 3
	lines = []string{wrap.Pad(leftTitle, width) + rightTitle}
	for start := 0; start < len(left); start += columns + 1 {
		var halves [2]string
		for i, board := range []string{left, right} {
			for at := start; at < min(start+columns, len(board)); at++ {
				if slices.Contains(marks, at) {
					halves[i] += "[" + board[at:at+1] + "]"
				} else {
					halves[i] += " " + board[at:at+1] + " "
				}
			}
		}
		if len(lines) > 1 || strings.Trim(halves[0]+halves[1], ". ") != "" {
			lines = append(lines, wrap.Pad(halves[0], width)+halves[1])
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// difference returns the first cell in which two boards of one shape differ.
func difference(a, b string) json.Cell {
	at, stride := trace.Differences(a, b)[0], strings.IndexByte(a, '/')+1
	return json.Cell{Row: at/stride + 1, Column: at%stride + 1}
}

// FixWords words the search for a fix, if there was one.
func FixWords(r *check.Report, voice message.Voice) []Block {
	w := &wording{Report: r, Voice: voice}
	switch m := w.Mending; {
	case m == nil:
	case m.Fix != nil:
		w.add(Prose, w.Text("check.fixed", "line", m.Fix.Line, "cases", m.Fix.Cases))
		w.add(Grid, m.Fix.Diff)
	case m.TimedOut:
		w.add(Prose, w.Text("check.no-fix-in-time", "seconds", message.FormatSeconds(m.Budget), "tried", m.Tried, "edits", m.Edits))
	case m.TooLong:
		w.add(Prose, w.Text("check.no-fix-too-long"))
	default:
		w.add(Prose, w.Text("check.no-fix", "edits", m.Edits))
	}
	return w.blocks
}

// CheckNotes sums a check up in a few words, for its row in a table.
func CheckNotes(r *check.Report, voice message.Voice) string {
	var notes []string
	if f := r.Failure; f != nil && f.Blamed() != nil {
		notes = append(notes, voice.Text("check.row-line", "line", f.Blamed().Line))
	} else if f != nil && f.Finding != nil {
		notes = append(notes, voice.Text("check.row-line", "line", f.Finding.Line))
	}
	if cause := mainCause(r); cause != nil {
		notes = append(notes, firstSentence().FindString(voice.Say(cause)))
	}
	if r.Undefined != nil {
		notes = append(notes, voice.Text("check.row-undefined", "line", r.Undefined.Line))
	}
	if m := r.Mending; m != nil && m.Fix != nil {
		notes = append(notes, voice.Text("check.row-fixed", "line", m.Fix.Line, "code", strings.TrimSpace(m.Fix.After)))
	}
	if reasons := r.Rejections(); reasons != nil {
		notes = append(notes, voice.Text("check.row-rejected", "reasons", reasons))
	}
	return strings.Join(notes, "; ")
}

var firstSentence = source.Pattern(`^(?:[^.。]|\.\S)*`)

// mainCause returns the most telling thing that a report says, or nil.
func mainCause(r *check.Report) *message.Message {
	switch f := r.Failure; {
	case f != nil && f.Mistake != nil:
		return f.Mistake.Explanation()
	case f != nil && f.Blamed() != nil:
		return f.Blamed().Explanation
	case len(r.Hints) > 0:
		return r.Hints[0]
	case f != nil && f.Evidence != nil:
		return f.Evidence.Claims[len(f.Evidence.Claims)-1]
	}
	return nil
}
