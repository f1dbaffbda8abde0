package read

import (
	"fmt"
	"io"
	"strings"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
)

var voice = message.Voice{Front: "cli"}

// A mode is one way to read an input.
type mode string

const (
	candyMode   mode = "candy"
	regionMode  mode = "region"
	strictCandy mode = "strict candy"
	autoMode    mode = "auto"
	judgeMode   mode = "judge"
	tsuMode     mode = "tsu"
	strictPuyo  mode = "strict puyo"
)

var modes = []mode{candyMode, regionMode, strictCandy, autoMode, judgeMode, tsuMode, strictPuyo}

func (m mode) isCandy() bool { return m == candyMode || m == regionMode || m == strictCandy }

func (m mode) puyoOptions() PuyoOptions {
	return PuyoOptions{Rules: map[mode]*rules.Rules{judgeMode: rules.Judge, tsuMode: rules.Tsu}[m], Strict: m == strictPuyo}
}

// An outcome is all that came of an input.
type outcome struct {
	boards  []string
	lines   []int
	notices []string
	err     string
}

func (o outcome) String() string {
	return fmt.Sprintf("boards %q on lines %v\nnotices %q\nerror %q", o.boards, o.lines, o.notices, o.err)
}

func (m mode) readText(text string) outcome { return m.read(Source{Reader: strings.NewReader(text)}) }

func (m mode) read(source Source) (o outcome) {
	source.Notify = o.notify
	var err error
	if m.isCandy() {
		options := CandyOptions{Strict: m == strictCandy}
		if m == regionMode {
			options.Rule = candy.Region
		}
		err = ReadCandy(source, options, func(c Candy) error { return o.add(c.Board.String(), c.Line) })
	} else {
		err = ReadPuyo(source, m.puyoOptions(), o.addPuyo)
	}
	return o.end(err)
}

// readRuns reads fields in runs, which have no line numbers.
func (m mode) readRuns(source Source) (o outcome) {
	source.Notify = o.notify
	options := m.puyoOptions()
	options.Run = func(fields []puyo.Field) error {
		for _, f := range fields {
			o.add(f.String(), 0)
		}
		return nil
	}
	err := ReadPuyo(source, options, o.addPuyo)
	o.lines = nil
	return o.end(err)
}

func (o *outcome) add(board string, line int) error {
	o.boards, o.lines = append(o.boards, board), append(o.lines, line)
	return nil
}

func (o *outcome) addPuyo(p Puyo) error {
	if p.Puzzle != nil {
		return o.add(fmt.Sprintf("%v %v %v", p.Field, p.Puzzle.Moves, p.Puzzle.Goal), p.Line)
	}
	return o.add(p.Field.String(), p.Line)
}

func (o *outcome) notify(n Notice) {
	kind := "note "
	if n.Warning {
		kind = "warning "
	}
	o.notices = append(o.notices, kind+voice.Say(n.Message))
}

func (o outcome) end(err error) outcome {
	if err != nil {
		o.err = voice.Say(err)
	}
	return o
}

// chunked hands over a text in reads of a size.
type chunked struct {
	text string
	size int
}

func (c *chunked) Read(p []byte) (int, error) {
	if c.text == "" {
		return 0, io.EOF
	}
	n := copy(p[:min(len(p), c.size)], c.text)
	c.text = c.text[n:]
	return n, nil
}

const (
	sampleField = ".Y..../.YG.../RRYG../RRYGG."
	sampleBoard = "CCP/CCP/PPC"
	emptyRow    = "......\n"
)

// lines puts each row of a board on a line.
func lines(board string) string { return strings.ReplaceAll(board, "/", "\n") + "\n" }

// tall returns a field's lines, with empty rows on top up to a height.
func tall(field string, height int) string {
	return strings.Repeat(emptyRow, height-1-strings.Count(field, "/")) + lines(field)
}

func slashed(text string) string {
	return strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "/") + "\n"
}

func doubleSpaced(text string) string { return strings.ReplaceAll(text, "\n", "\n\n") }

// sheet writes rows as a spreadsheet does, with nothing in an empty cell.
func sheet(text, delimiter string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		row := strings.Join(strings.Split(strings.TrimSuffix(line, "\n"), ""), delimiter)
		out.WriteString(strings.ReplaceAll(row, ".", "") + "\n")
	}
	return out.String()
}
