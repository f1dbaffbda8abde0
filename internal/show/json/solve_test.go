package json

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func TestVerdictNeverClaimsMoreThanWasShown(t *testing.T) {
	tests := []struct {
		count    int
		complete bool
		err      error
		want     string
	}{
		{0, true, nil, `"complete":true,"unique":false,"stopped":null`},
		{1, true, nil, `"complete":true,"unique":true,"stopped":null`},
		{2, true, nil, `"complete":true,"unique":false,"stopped":null`},
		{1, false, nil, `"complete":false,"unique":null,"stopped":"limit"`},
		{2, false, nil, `"complete":false,"unique":false,"stopped":"limit"`},
		{0, false, context.DeadlineExceeded, `"complete":false,"unique":null,"stopped":"timeout"`},
		{1, true, context.Canceled, `"complete":false,"unique":null,"stopped":"interrupt"`},
	}
	for _, tt := range tests {
		verdict, err := NewVerdict(tt.count, tt.complete, tt.err)
		if err != nil {
			t.Fatal(err)
		}
		var line bytes.Buffer
		Write(&line, verdict)
		wantJSON(t, line.Bytes(), fmt.Sprintf(`{"count":%d,%s}`, tt.count, tt.want))
	}
	if _, err := NewVerdict(1, true, io.ErrClosedPipe); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failure became %v", err)
	}
}

func TestSolveWriter(t *testing.T) {
	const (
		site    = "https://ishikawapuyo.net/simu/pn.html?"
		start   = `{"puzzle":"` + site + `800_a101__u01","solutions":[`
		one     = `{"moves":["--","12"],"link":"` + site + `800_a10c__u01"}`
		verdict = `],"count":%d,"complete":false,"unique":null,"stopped":null,"line":0,"title":"","difficulty":null}` + "\n"
	)
	puzzle := parsePuzzle(t, "R.....\npairs: (0,0,0,0,0,1) RR@12\ngoal: chain=1")
	for count, solutions := range []string{"", one, one + "," + one} {
		var out strings.Builder
		writer := NewSolveWriter(&out, puzzle)
		if out.Len() > 0 {
			t.Errorf("wrote %q before the search began", out.String())
		}
		var err error
		for range count {
			err = errors.Join(err, writer.Add(nazo.Solution(puzzle.Moves)))
		}
		err = errors.Join(err, writer.Close(Verdict{Count: count}))
		if want := start + solutions + fmt.Sprintf(verdict, count); out.String() != want || err != nil {
			t.Errorf("got  %s, %v\nwant %s", out.String(), err, want)
		}
	}
}

func TestPuzzleLinkLosesNothing(t *testing.T) {
	const pon2 = "https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_&"
	for text, want := range map[string]string{
		"R...../......\ngoal: chain=1": "https://ishikawapuyo.net/simu/pn.html?800___u01",
		"goal: places:R=2&clear:G":     pon2 + "steps&goal=3_3_2_0_4",
		"pairs: (0,0,4,0,2,0)":         pon2 + "steps=o0_0_4_0_2_0o&goal=_",
	} {
		if got, err := PuzzleLink(parsePuzzle(t, text)); got != want || err != nil {
			t.Errorf("PuzzleLink(%q) = %s, %v; want %s", text, got, err, want)
		}
	}
}

// BenchmarkSolveWriter is the cost of printing one solution, which bounds a search that has millions.
func BenchmarkSolveWriter(b *testing.B) {
	puzzle, err := link.ParseText("..B.B./..GRB./..GRY./BBBGRB\npairs: GR45 YY6N BY6S RG1N RG2N BB12\ngoal: chain=5")
	if err != nil {
		b.Fatal(err)
	}
	writer := NewSolveWriter(io.Discard, puzzle)
	b.ReportAllocs()
	for b.Loop() {
		if err := writer.Add(puzzle.Moves); err != nil {
			b.Fatal(err)
		}
	}
}
