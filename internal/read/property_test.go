package read

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
)

var placed = regexp.MustCompile(`^[1-9]\d*:[1-9]\d*: .`)

// checkInput holds every input to the reader's promises.
func checkInput(t *testing.T, m mode, text string, chunk int) {
	t.Helper()
	// A byte at a time, no board is ever whole in the buffer, so no fast path runs.
	want := m.read(Source{Reader: &chunked{text, 1}})
	if want.err != "" && !placed.MatchString(want.err) || want.err == "" && len(want.boards) == 0 {
		t.Fatalf("%s %q: neither a board nor a placed error:\n%v", m, text, want)
	}
	for _, size := range []int{chunk, len(text)} {
		if got := m.read(Source{Reader: &chunked{text, size}}); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s %q in reads of %d:\n%v\nbut a byte at a time:\n%v", m, text, size, got, want)
		}
	}
	if want.lines = nil; !m.isCandy() {
		if got := m.readRuns(Source{Reader: &chunked{text, chunk}}); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s %q in runs:\n%v\nbut a byte at a time:\n%v", m, text, got, want)
		}
	}
	var boards strings.Builder
	for i, board := range want.boards {
		want.boards[i], _, _ = strings.Cut(board, " ")
		boards.WriteString(m.print(want.boards[i]))
	}
	printed := boards.String()
	if again := m.readText(printed); printed != "" && (again.err != "" || !slices.Equal(again.boards, want.boards)) && !m.mixesRules(text) {
		t.Fatalf("%s %q gave %q, but printed and read again:\n%v", m, text, want.boards, again)
	}
	if strict := m == strictCandy || m == strictPuyo; strict && want.err == "" && printed != text {
		t.Fatalf("%s accepts %q, but the judge would send %q", m, text, printed)
	}
}

// mixesRules is true if a link or a puzzle text brought Tsu's rules with it.
func (m mode) mixesRules(text string) bool {
	return m == autoMode && slices.ContainsFunc(m.readText(text).boards, func(b string) bool { return strings.Contains(b, " ") })
}

// print writes a board in the plainest form that can be followed by another.
func (m mode) print(board string) string {
	rows := strings.Split(board, "/")
	switch {
	case m == strictCandy:
		return fmt.Sprintf("%d\n%s", len(rows), lines(board))
	case m.isCandy():
		return fmt.Sprintf("%d %d\n%s", len(rows), len(rows[0]), lines(board))
	case m == tsuMode || len(rows) > puyo.VisibleRows:
		return slashed(tall(board, puyo.Rows))
	}
	return tall(board, puyo.VisibleRows)
}

func FuzzRead(f *testing.F) {
	for _, tt := range accepted {
		f.Add(tt.text, uint8(slices.Index(modes, tt.mode)), uint8(100))
	}
	for _, tt := range refused {
		f.Add(tt.text, uint8(slices.Index(modes, tt.mode)), uint8(200))
	}
	f.Fuzz(func(t *testing.T, text string, mode, chunk uint8) {
		checkInput(t, modes[int(mode)%len(modes)], text, 2+int(chunk))
		if board, err := candy.Parse(text); err == nil {
			if got := candyMode.readText(text); !slices.Equal(got.boards, []string{board.String()}) {
				t.Fatalf("candy.Parse gives %v, and the reader\n%v", board, got)
			}
		}
		if field, err := puyo.Parse(text); err == nil {
			if again, err := puyo.Parse(field.String()); err != nil || again != field {
				t.Fatalf("%v reads back as %v, %v", field, again, err)
			}
		}
	})
}

func randomBoard(rng *rand.Rand, m mode) string {
	if m == tsuMode && rng.IntN(20) > 0 {
		height := 1 + rng.IntN(puyo.Rows+1)
		return fixture.Field(rng, "RGBYP#RGBYP#.", height, 0, height) + "\n"
	}
	if !m.isCandy() {
		letters := []string{"RGBY", "RGBYP", "RGBY", "RGBY", "RGBY", "RG."}[rng.IntN(6)]
		return lines(fixture.Field(rng, letters, puyo.VisibleRows, 0, puyo.VisibleRows))
	}
	side := 2 + rng.IntN(10)
	text := fmt.Sprintln(side)
	for range side {
		for range side {
			text += string("CPZY"[rng.IntN(4)])
		}
		text += "\n"
	}
	return text
}

func TestFastPathsAgreeWithTheSlowOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	forms := []func(string) string{
		around("", ""), around("", "\n"), around(strings.Repeat("\n", 11), ""), around("\r\n\n", ""), crlf, slashed,
		func(text string) string { return crlf(slashed(text)) }, strings.ToLower, doubleSpaced, around("Case 1\n", ""), around("XXXXXX\n", ""), around(" \n", ""),
	}
	for _, name := range slices.Sorted(maps.Keys(rowForms)) {
		loose := eachLine(rowForms[name])
		ragged := eachLine(func(row string) string { return pick(rng, "", "", " ", "\t") + row + pick(rng, "", "", " ", ",") })
		forms = append(forms, loose, pick(rng, ragged, func(text string) string { return slashed(loose(text)) }))
	}
	splices := []string{"", "\n", "\r", "/", " ", "X", "#", "R", "C", "0", "\t", ",", "r", "\"", "]", emptyRow, "CCC\n", ",,,,,\n"}
	for range 1200 {
		m := modes[rng.IntN(len(modes))]
		text, form := "", forms[0]
		for range 1 + rng.IntN(12) {
			if rng.IntN(4) == 0 {
				form = forms[rng.IntN(len(forms))]
			}
			text += form(randomBoard(rng, m))
		}
		if at := rng.IntN(len(text)); rng.IntN(3) > 0 {
			text = text[:at] + splices[rng.IntN(len(splices))] + text[min(at+[]int{0, 1, 7}[rng.IntN(3)], len(text)):]
		}
		checkInput(t, m, text, 2+rng.IntN(400))
	}
}

// A stream that is many buffers long, with an error at its very end.
func TestLongStreams(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, m := range []mode{candyMode, autoMode} {
		var text strings.Builder
		for text.Len() < 600<<10 {
			text.WriteString(randomBoard(rng, m) + []string{"", "", "\n"}[text.Len()>>16%3])
		}
		checkInput(t, m, text.String()+"PPPPPP\n", 70000)
	}
}

// However the boards are set apart, a row that is lost, doubled, spoiled or
// moved to the next board lets only right boards through.
func TestASlipNeverGivesAWrongBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	forms := []func(string) string{
		around("", "\n"), around("Input:\n", ""), around("```\n", "```\n"), slashed,
		func(text string) string { return doubleSpaced(text) + "\n" },
	}
	for range 3000 {
		m, form := []mode{candyMode, autoMode}[rng.IntN(2)], forms[rng.IntN(len(forms))]
		var clean, slipped, moved string
		victim := rng.IntN(4)
		for i := range 5 {
			board := randomBoard(rng, m)
			clean += form(board)
			rows := slices.Collect(strings.Lines(board))
			at := 1 + rng.IntN(len(rows)-1)
			switch slip := rng.IntN(4); {
			case i != victim:
				rows, moved = slices.Insert(rows, 1, moved), ""
			case slip == 0:
				rows = slices.Insert(rows, at, rows[at])
			case slip == 1:
				rows[at] = strings.Repeat("X", len(rows[at])-1) + "\n"
			case slip == 2:
				rows[at] = ""
			default:
				rows[at], moved = "", rows[at]
			}
			slipped += form(strings.Join(rows, ""))
		}
		got, want := m.readText(slipped), m.readText(clean)
		if got.err == "" || len(got.boards) > victim || !slices.Equal(got.boards, want.boards[:len(got.boards)]) {
			t.Fatalf("a slip in board %d of\n%s\n%v", victim+1, slipped, got)
		}
	}
}

// Short inputs of the pieces that mean something reach corners that byte-level
// fuzzing takes long to find.
func TestJumbledInputs(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	pieces := strings.Split("C|P|p|R|.|#|1|2|0|-|x|\n|\n|\n|\n|\r|/|/|,|,|;|\t|\t| | |\"|[|]|```|O|🔴|⚪|답|=|…|\u200b|\xa0|\xbf|Ｃ|CP|RRGG..|R,,,,,|\t\t\t\t\t|Input|Output|goal:|"+stairsLink, "|")
	for range 3000 {
		few := make([]string, 2+rng.IntN(6))
		for i := range few {
			few[i] = pieces[rng.IntN(len(pieces))]
		}
		var text string
		for range 1 + rng.IntN(24) {
			text += few[rng.IntN(len(few))]
		}
		checkInput(t, modes[rng.IntN(len(modes))], text, 2+rng.IntN(8))
	}
}
