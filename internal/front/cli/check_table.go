package cli

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/build"
	"github.com/tilefall/tilefall/internal/check/local"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/front/terminal"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
)

// checkSeveral prints a row for each file as soon as it is checked, and then a tally.
func (a *session) checkSeveral(ctx context.Context, f checkFlags) error {
	sources, err := build.Sources(f.paths)
	if err != nil {
		return err
	}
	bar := a.startProgress()
	defer bar.Stop()
	t := a.newCheckTable(bar.Beside(a.stdout), sources, f.json)
	var status exitStatus
	for i, path := range sources {
		bar.Restart()
		f.Source, f.Progress = path, checkProgress(bar, f.FixTime, func(stage *message.Message) *message.Message {
			return message.New("check.of-files", "file", i+1, "files", len(sources), "stage", stage)
		})
		result, err := local.Check(ctx, f.Options)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			status, err = exitFailure, t.addError(path, err)
		case f.fails(result):
			status = max(status, exitFinding)
			fallthrough
		default:
			err = t.add(path, result)
		}
		// A reader that left early must not turn a failure into exit code 0, so the files after it are still checked.
		if err != nil && !errors.Is(err, errClosedPipe) {
			return err
		}
	}
	if err := t.finish(len(sources)); err != nil && !errors.Is(err, errClosedPipe) || status == 0 {
		return err
	}
	return status
}

type checkTable struct {
	*session
	out                 io.Writer
	json                bool
	widths              [4]int
	verdicts            map[check.Verdict]int
	rejected, unchecked int
}

func (a *session) newCheckTable(out io.Writer, sources []string, json bool) *checkTable {
	t := &checkTable{session: a, out: out, json: json, verdicts: map[check.Verdict]int{}}
	t.widths = [4]int{0, len("candy"), wrap.Width(a.voice.Text("check.row-error")), len("1000")}
	for _, path := range sources {
		t.widths[0] = max(t.widths[0], wrap.Width(terminal.Escape(path)))
	}
	var headings [5]string
	for i, column := range []string{"file", "game", "verdict", "case", "notes"} {
		if headings[i] = a.voice.Text("check.column." + column); i < len(t.widths) {
			t.widths[i] = max(t.widths[i], wrap.Width(headings[i]))
		}
	}
	if !json {
		t.row(headings, nil) // a failure to write comes back with the next row
	}
	return t
}

func (t *checkTable) row(cells [5]string, r *check.Report) error {
	for i := range cells {
		if cells[i] = terminal.Escape(cells[i]); i < len(t.widths) {
			cells[i] = wrap.Pad(cells[i], t.widths[i])
		}
	}
	if r != nil {
		cells[2] = t.colorVerdict(cells[2], r)
	}
	_, err := io.WriteString(t.out, strings.TrimRight(strings.Join(cells[:], "  "), " ")+"\n")
	return err
}

func (t *checkTable) add(path string, r *check.Report) error {
	if t.json {
		return t.printCheckJSON(t.out, path, r)
	}
	game, failedCase := "-", "-"
	if r.Game != nil {
		game = r.Game.Name
	}
	if r.Failure != nil {
		failedCase = strconv.Itoa(r.Cases)
	}
	if r.Verdict == check.Accepted && r.Rejections() != nil {
		t.rejected++
	} else {
		t.verdicts[r.Verdict]++
	}
	return t.row([5]string{path, game, string(r.Verdict), failedCase, report.CheckNotes(r, t.voice)}, r)
}

func (t *checkTable) addError(path string, err error) error {
	t.unchecked++
	cause := message.Of(err)
	if cause.Name == path {
		cause = cause.At("", 0, 0)
	}
	if t.json {
		return writeSafeJSON(t.out, report.Unchecked{File: path, Error: report.Explained{ID: cause.ID, Explanation: t.voice.Say(cause)}})
	}
	return t.row([5]string{path, "-", t.voice.Text("check.row-error"), "-", t.voice.Say(cause)}, nil)
}

func (t *checkTable) finish(files int) error {
	if t.json {
		return nil
	}
	var counts []*message.Message
	for _, v := range []check.Verdict{check.Accepted, check.WrongAnswer, check.TimeLimit, check.MemoryLimit, check.OutputLimit, check.RuntimeError, check.CompileError} {
		if t.verdicts[v] > 0 {
			counts = append(counts, message.New("check.tally-count", "count", t.verdicts[v], "verdict", v))
		}
		if v == check.Accepted && t.rejected > 0 {
			counts = append(counts, message.New("check.tally-rejected", "count", t.rejected))
		}
	}
	if t.unchecked > 0 {
		counts = append(counts, message.New("check.tally-errors", "count", t.unchecked))
	}
	_, err := io.WriteString(t.out, "\n"+t.voice.Text("check.tally", "files", files, "counts", counts)+"\n")
	return err
}
