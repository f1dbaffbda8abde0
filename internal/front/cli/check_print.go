package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/internal/show/scene"
	"github.com/tilefall/tilefall/puyo"
)

func (a *session) printNotices(f checkFlags, r *check.Report) {
	if f.Game == nil && r.Game != nil {
		a.note(message.New("check.guessed", "game", r.Game.Name, "problem", r.Game.Problem))
	}
	for _, warning := range r.Warnings {
		a.warn(warning)
	}
	if f.FixTime > 0 && r.Verdict == check.CompileError {
		a.note(message.New("check.no-fix-unbuilt"))
	}
}

func (a *session) saveWords(f checkFlags, r *check.Report, saved bool) []report.Block {
	switch {
	case r.Failure != nil && f.save != "" && saved:
		return []report.Block{{Kind: report.Prose, Text: a.voice.Text("check.saved", "file", terminal.Escape(f.save))}}
	case f.save == "" && report.IsTooLargeToShow(r):
		return []report.Block{{Kind: report.Prose, Text: a.voice.Text("check.how-to-save")}}
	}
	if f.html == "" && r.Failure != nil && r.Failure.Trace != nil {
		return []report.Block{{Kind: report.Prose, Text: a.voice.Text("trace.how-to-replay")}}
	}
	return nil
}

func (a *session) printBlocks(w io.Writer, r *check.Report, blocks []report.Block) error {
	var out bytes.Buffer
	for _, block := range blocks {
		if err := a.printBlock(&out, block, r); err != nil {
			return err
		}
	}
	_, err := out.WriteTo(w)
	return err
}

func (a *session) printCheckJSON(w io.Writer, file string, r *check.Report) error {
	check := report.NewCheck(r, a.voice)
	check.File = file
	return writeSafeJSON(w, check)
}

func (a *session) printBlock(out *bytes.Buffer, block report.Block, r *check.Report) error {
	text := terminal.EscapeLines(block.Text)
	// Off a terminal a sentence stays whole, for grep.
	if screen := a.screen(); screen.Terminal && (block.Kind == report.Prose || block.Kind == report.Headline) {
		var lines []string
		for line := range strings.SplitSeq(text, "\n") {
			if wrap.Width(line) < screen.Width {
				lines = append(lines, line)
			} else {
				lines = append(lines, wrap.Lines(line, screen.Width-1)...)
			}
		}
		text = strings.Join(lines, "\n")
	}
	switch block.Kind {
	case report.Headline:
		name := report.VerdictName(r.Verdict, a.voice)
		out.WriteString(strings.Replace(text, name, a.colorVerdict(name, r), 1) + "\n")
	case report.Prose:
		out.WriteString("\n" + text + "\n")
	case report.Grid: // not indented, so that it can be copied
		out.WriteString(text + "\n")
	case report.Replay:
		out.WriteString(strings.TrimPrefix(text+"\n", "\n"))
	case report.Quote:
		for line := range strings.SplitSeq(text, "\n") {
			out.WriteString(strings.TrimRight("  "+line, " ") + "\n")
		}
	case report.Picture:
		scene, err := answerScene(r.Game, block.Text)
		if err != nil {
			return err
		}
		return a.explain(out, scene)
	}
	return nil
}

func answerScene(game *check.Game, rows string) (scene.Scene, error) {
	if game.Name == "puyo" {
		field, err := puyo.Parse(rows)
		return scene.Puyo(field, rules.Judge), err
	}
	board, err := candy.Parse(rows)
	return scene.Candy(board, candy.Line, board.Best(candy.Line)), err
}

// colorVerdict makes a pass green, a failure red, and a pass that the judge would reject yellow.
func (a *session) colorVerdict(text string, r *check.Report) string {
	color := "31"
	switch {
	case a.screen().Colors == 0:
		return text
	case r.Verdict == check.Accepted && r.Rejections() != nil:
		color = "33"
	case r.Verdict == check.Accepted:
		color = "32"
	}
	return "\x1b[1;" + color + "m" + text + "\x1b[0m"
}

// showUsage tells a person how close a pass was. The figures vary from run to
// run, so they are no part of the report.
func (a *session) showUsage(r *check.Report) {
	if r.Verdict != check.Accepted || !terminal.Is(a.errFile) {
		return
	}
	text := a.voice.Text("check.time-used", "seconds", fmt.Sprintf("%.2f", r.Time.Seconds()), "limit", message.FormatSeconds(r.Limits.Time))
	// A peak below Tilefall's own cannot always be told from it.
	if r.Memory >= 32<<20 {
		text += " " + a.voice.Text("check.memory-used", "size", message.FormatSize(r.Memory), "limit", message.FormatSize(r.Limits.Memory))
	}
	fmt.Fprintln(a.stderr, text)
}

// writeSafeJSON writes one line. It also escapes the controls that JSON allows
// raw, since a program's output is in it.
func writeSafeJSON(w io.Writer, value any) error {
	var raw, safe strings.Builder
	if err := json.Write(&raw, value); err != nil {
		return err
	}
	for _, r := range raw.String() {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	_, err := io.WriteString(w, safe.String())
	return err
}
