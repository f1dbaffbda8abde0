package cli

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/judge"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/terminal"
	"github.com/tilefall/tilefall/puyo"
)

// widestPrinted is the side of the largest candy board that a report spells out.
const widestPrinted = 20

// A checkPrinter writes the report of check for a person.
type checkPrinter struct {
	app    *app
	out    *bytes.Buffer
	flags  checkFlags
	screen terminal.Screen
}

func (a *app) newCheckPrinter(out *bytes.Buffer, f checkFlags) checkPrinter {
	return checkPrinter{a, out, f, a.screen()}
}

func (p checkPrinter) report(r *judge.Report) error {
	p.headline(r)
	if r.Verdict == judge.CompileError && r.Compiler != "" {
		p.out.WriteString("\n")
		p.quote(r.Compiler)
	}
	f := r.Failure
	if f == nil {
		p.hints(r)
		return nil
	}
	p.input(f)
	p.outcome(r)
	p.diagnosis(f)
	p.hints(r)
	if r.Verdict == judge.WrongAnswer || !p.isLarge(f) {
		if err := p.picture(f); err != nil {
			return err
		}
	}
	if p.flags.save != "" {
		p.paragraph(message.CheckSaved, terminal.Escape(p.flags.save))
	}
	return nil
}

func (p checkPrinter) headline(r *judge.Report) {
	verdict, fromFile := p.verdict(r.Verdict), p.flags.input != ""
	headline := func(text message.Text, args ...any) { p.out.WriteString(text.In(p.app.voice.Language, args...) + "\n") }
	switch {
	case r.Verdict == judge.CompileError:
		p.out.WriteString(verdict + "\n")
	case r.Verdict == judge.Accepted && fromFile:
		headline(message.CheckPassedFile.For(r.Cases), verdict, r.Cases)
		p.line(message.CheckOnlyFile)
	case r.Verdict == judge.Accepted:
		headline(message.CheckPassed.For(r.Cases), verdict, r.Cases, r.Seed)
		p.line(message.CheckNoProof)
	case fromFile:
		headline(message.CheckFailedFile, verdict, r.Cases)
	case r.Failure.Sample:
		headline(message.CheckFailedSample, verdict, r.Cases)
	default:
		headline(message.CheckFailed, verdict, r.Cases, r.Seed)
	}
}

func (p checkPrinter) verdict(v judge.Verdict) string {
	words := map[judge.Verdict]message.Text{
		judge.Accepted: message.VerdictAC, judge.WrongAnswer: message.VerdictWA, judge.TimeLimit: message.VerdictTLE,
		judge.MemoryLimit: message.VerdictMLE, judge.OutputLimit: message.VerdictOLE,
		judge.RuntimeError: message.VerdictRE, judge.CompileError: message.VerdictCE,
	}
	text := fmt.Sprintf("%s (%s)", v, words[v].In(p.app.voice.Language))
	switch {
	case p.screen.Colors == 0:
		return text
	case v == judge.Accepted:
		return "\x1b[1;32m" + text + "\x1b[0m"
	}
	return "\x1b[1;31m" + text + "\x1b[0m"
}

func (p checkPrinter) isLarge(f *judge.Failure) bool {
	return p.flags.game == "candy" && p.flags.Game.Size(f.Board) > widestPrinted
}

// input is not indented, so that it can be copied.
func (p checkPrinter) input(f *judge.Failure) {
	switch {
	case p.isLarge(f):
		p.paragraph(message.CheckLargeInput, p.flags.Game.Size(f.Board))
	case f.Board != f.Original:
		p.paragraph(message.CheckShrunkInput)
		p.out.WriteString(f.Input)
	default:
		p.paragraph(message.CheckInput)
		p.out.WriteString(f.Input)
	}
	if f.CutShort {
		p.paragraph(message.CheckCutShort)
	}
}

func (p checkPrinter) outcome(r *judge.Report) {
	f := r.Failure
	p.paragraph(message.CheckExpected, f.Expected)
	if r.Verdict == judge.WrongAnswer || f.Got != "" {
		// Quoted, an invisible character shows.
		p.out.WriteString(message.CheckGot.In(p.app.voice.Language, strconv.Quote(f.Got)) + "\n")
	}
	switch {
	case r.Verdict == judge.TimeLimit:
		p.line(message.CheckTime, option.FormatSeconds(r.Limits.Time))
	case r.Verdict == judge.MemoryLimit:
		p.line(message.CheckMemory, option.FormatSize(r.Limits.Memory))
	case r.Verdict == judge.OutputLimit:
		p.line(message.CheckOutput, option.FormatSize(int64(r.Limits.Output)))
	case f.Crash != "":
		p.line(message.CheckCrash, f.Crash)
	case r.Verdict == judge.RuntimeError:
		p.line(message.CheckExitCode, f.ExitCode)
	}
	if f.Stderr != "" {
		p.paragraph(message.CheckStderr)
		p.quote(f.Stderr)
	}
	if r.Compiler != "" {
		p.paragraph(message.CheckRemarks)
		p.quote(r.Compiler)
	}
}

func (p checkPrinter) diagnosis(f *judge.Failure) {
	if f.Mistake != nil {
		p.paragraph(message.CheckMistake, f.Mistake.ID)
		p.line(f.Mistake.Explanation)
		p.line(message.CheckEvidence, f.Evidence)
	} else if f.Evidence > 0 {
		p.paragraph(message.CheckUnknown)
	}
}

func (p checkPrinter) hints(r *judge.Report) {
	for _, hint := range r.Hints {
		p.paragraph(message.CheckHint, hint.In(p.app.voice.Language))
	}
}

func (p checkPrinter) picture(f *judge.Failure) error {
	p.paragraph(message.CheckWhy, f.Expected)
	if p.flags.game == "puyo" {
		field, err := puyo.Parse(f.Board)
		if err != nil {
			return err
		}
		return p.app.explain(p.out, draw.Puyo(field))
	}
	board, err := candy.Parse(f.Board)
	if err != nil {
		return err
	}
	return p.app.explain(p.out, draw.Candy(board, candy.Line, board.Best(candy.Line)))
}

func (p checkPrinter) paragraph(text message.Text, args ...any) {
	p.out.WriteString("\n")
	p.line(text, args...)
}

// line breaks a sentence between words on a terminal. Elsewhere it stays whole, for grep.
func (p checkPrinter) line(text message.Text, args ...any) {
	column := 0
	for i, word := range strings.Split(text.In(p.app.voice.Language, args...), " ") {
		width := uniseg.StringWidth(word)
		if i > 0 && p.screen.Terminal && column+1+width >= p.screen.Width {
			p.out.WriteString("\n")
			column = 0
		} else if i > 0 {
			p.out.WriteString(" ")
			column++
		}
		p.out.WriteString(word)
		column += width
	}
	p.out.WriteString("\n")
}

// quote sets someone else's text apart from ours.
func (p checkPrinter) quote(text string) {
	for line := range strings.SplitSeq(terminal.EscapeLines(text), "\n") {
		p.out.WriteString(strings.TrimRight("  "+line, " ") + "\n")
	}
}

// showUsage tells a person how close a pass was. The figures vary from run to
// run, so they are no part of the report.
func (a *app) showUsage(r *judge.Report) {
	if r.Verdict != judge.Accepted || !terminal.Is(a.errFile) {
		return
	}
	text := message.CheckTimeUsed.In(a.voice.Language, r.Time.Seconds(), option.FormatSeconds(r.Limits.Time))
	// A peak below Tilefall's own cannot always be told from it.
	if r.Memory >= 32<<20 {
		text += " " + message.CheckMemoryUsed.In(a.voice.Language, option.FormatSize(r.Memory), option.FormatSize(r.Limits.Memory))
	}
	fmt.Fprintln(a.stderr, text)
}

// writeSafeJSON writes one line. It also escapes the controls that JSON allows
// raw, since a program's output is in it.
func writeSafeJSON(w io.Writer, value any) error {
	var raw, safe strings.Builder
	if err := report.Write(&raw, value); err != nil {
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
