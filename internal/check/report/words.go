package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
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
		w.add(Prose, w.Text("check.mistake", "id", f.Mistake.ID), w.Say(f.Mistake.Explanation()), w.Text("check.mistake-fits", "inputs", f.Compared))
	} else if f.Compared > 0 && len(w.Hints) == 0 {
		w.add(Prose, w.Text("check.no-mistake-fits"))
	}
	if found := f.Finding; found != nil {
		w.add(Prose, w.Text("check.finding", "line", found.Line, "problem", found.Problem))
		w.add(Quote, found.Code)
	}
	if e := f.Evidence; e != nil {
		w.add(Prose, w.Text("check.survey", "tried", e.Tried, "failed", e.Failed))
		for _, claim := range e.Claims {
			w.more("- " + w.Say(claim))
		}
	}
	if f.Passing != nil {
		w.twins(f.Case, *f.Passing)
	}
}

// twins sets two boards side by side, without the rows that are empty in both.
func (w *wording) twins(fails, passes check.Case) {
	changed := difference(fails.Board, passes.Board)
	w.add(Prose, w.Text("check.twin", "row", changed.Row, "column", changed.Column))
	left, right := strings.Split(fails.Board, "/"), strings.Split(passes.Board, "/")
	title := w.Text("check.twin-fails", "answer", fails.Expected)
	width := max(wrap.Width(title), 2*len(left[0])+1) + 3
	lines := []string{wrap.Pad(title, width) + w.Text("check.twin-passes", "answer", passes.Expected)}
	for row := range left {
		spaced := func(cells string) string {
			line := []byte(" " + strings.Join(strings.Split(cells, ""), " ") + " ")
			if row+1 == changed.Row {
				line[2*changed.Column-2], line[2*changed.Column] = '[', ']'
			}
			return strings.TrimRight(string(line), " ")
		}
		if strings.Trim(left[row]+right[row], ".") != "" {
			lines = append(lines, wrap.Pad(spaced(left[row]), width)+spaced(right[row]))
		}
	}
	w.add(Grid, lines...)
}

// difference returns the first cell in which two boards of one shape differ.
func difference(a, b string) json.Cell {
	at, stride := 0, strings.IndexByte(a, '/')+1
	for a[at] == b[at] {
		at++
	}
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
	f := r.Failure
	if f != nil && f.Mistake != nil {
		notes = append(notes, f.Mistake.ID)
	}
	for _, hint := range r.Hints {
		notes = append(notes, check.NoteID(hint))
	}
	if f != nil && f.Finding != nil {
		notes = append(notes, voice.Text("check.row-line", "line", f.Finding.Line))
	}
	if f != nil && f.Evidence != nil && notes == nil {
		for _, claim := range f.Evidence.Claims {
			notes = append(notes, check.NoteID(claim))
		}
	}
	if m := r.Mending; m != nil && m.Fix != nil {
		notes = append(notes, voice.Text("check.row-fixed", "line", m.Fix.Line, "code", strings.TrimSpace(m.Fix.After)))
	}
	if reasons := r.Rejections(); reasons != nil {
		notes = append(notes, voice.Text("check.row-rejected", "reasons", reasons))
	}
	return strings.Join(notes, "; ")
}
