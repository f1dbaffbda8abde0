package read

import (
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/tilefall/tilefall/internal/rules"
)

// converse writes each part to a pipe after a pause. It returns the order of
// events: w for a write, b for a board handed over, and e for an error.
func converse(t *testing.T, m mode, pause time.Duration, parts ...string) (events string) {
	return converseWith(t, pause, parts, func(source Source, handOver func()) error {
		if m.isCandy() {
			return ReadCandy(source, CandyOptions{}, func(Candy) error { handOver(); return nil })
		}
		return ReadPuyo(source, m.puyoOptions(), func(Puyo) error { handOver(); return nil })
	})
}

func converseWith(t *testing.T, pause time.Duration, parts []string, read func(source Source, handOver func()) error) (events string) {
	synctest.Test(t, func(*testing.T) {
		r, w := io.Pipe()
		log := make(chan string, 100)
		var writer sync.WaitGroup
		writer.Go(func() {
			for _, part := range parts {
				log <- "w"
				io.WriteString(w, part)
				time.Sleep(pause)
			}
			log <- "."
			w.Close()
		})
		unflushed := ""
		flush := func() error { log <- unflushed; unflushed = ""; return nil }
		source := Source{Reader: r, Live: true, Flush: flush}
		if read(source, func() { unflushed += "b" }) != nil {
			unflushed += "e"
		}
		flush()
		r.Close()
		writer.Wait()
		close(log)
		for event := range log {
			events += event
		}
	})
	return events
}

func TestAnswersComeBeforeAWait(t *testing.T) {
	const short, long = 50 * time.Millisecond, time.Minute
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for _, tt := range []struct {
		name  string
		mode  mode
		pause time.Duration
		parts []string
		want  string
	}{
		{"fields", autoMode, short, []string{sample, sample + sample + sample, sample + "\n"}, "wbwbbbwb."},
		{"boards", candyMode, short, []string{"1\nC\n", "2\r\nCP\r\nPC\r\n", "2\rCP\rPC\r"}, "wbwbwb."},
		{"strict", strictPuyo, short, []string{sample, sample}, "wbwb."},
		{"UTF-16", autoMode, short, []string{utf16, utf16[2:]}, "wbwb."},
		{"one a line", tsuMode, short, []string{sampleField + "\n", stairsLink + "\n"}, "wbwb."},
		{"unknown height", tsuMode, long, []string{"R.....\n", "R.....\n"}, "ww.b"},
		{"13 rows and a late end", autoMode, short, []string{thirteen}, "w.e"},
		{"a board and a half", autoMode, long, []string{sample + sample[:40], sample[40:]}, "wwbb."},
		{"two and a half", autoMode, short, []string{sample + sample + sample[:40], sample[40:]}, "wwbbb."},
		{"a typed puzzle", tsuMode, long, []string{"RRR...\n", "pairs: RB\n", "goal: chain=1\n"}, "www.b"},
		{"a puzzle, line by line", autoMode, short, []string{"RRR..#\n", "GGB..#\n", "pairs: RB\n"}, "www.b"},
		{"an answer under the board", candyMode, long, []string{"2\nCP\nPC\nOutput: 2\n", "1\nC\n"}, "wbwb."},
	} {
		if got := converse(t, tt.mode, tt.pause, tt.parts...); got != tt.want {
			t.Errorf("%s: events %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestAFieldOnOneLineMayStartAPuzzle(t *testing.T) {
	puzzle := []string{"R...../RR....\n", "pairs: RB\n", "goal: chain=1\n"}
	await := func(source Source, handOver func()) error {
		return ReadPuyo(source, PuyoOptions{Rules: rules.Tsu, AwaitPuzzle: true}, func(Puyo) error { handOver(); return nil })
	}
	first := func(source Source, handOver func()) error {
		p, err := FirstPuyo(source, PuyoOptions{Rules: rules.Tsu})
		if p.Puzzle != nil {
			handOver()
		}
		return err
	}
	for _, tt := range []struct{ name, got, want string }{
		{"a puzzle", converseWith(t, time.Minute, puzzle, await), "www.b"},
		{"the first of a pipe", converseWith(t, time.Minute, puzzle, first), "www.b"},
		{"links", converseWith(t, time.Minute, []string{stairsLink + "\n", stairsLink + "\n"}, await), "wbwb."},
		{"fields", converseWith(t, time.Minute, []string{puzzle[0], puzzle[0], puzzle[0]}, await), "wwbbwb."},
	} {
		if tt.got != tt.want {
			t.Errorf("%s: events %q, want %q", tt.name, tt.got, tt.want)
		}
	}
}

func TestCallbackErrorsComeBackUnchanged(t *testing.T) {
	stop := errors.New("stop")
	text := strings.Repeat(sample, 10)
	for _, live := range []bool{true, false} {
		calls := 0
		source := Source{Reader: &chunked{text, len(sample)}, Live: live}
		if err := ReadPuyo(source, PuyoOptions{}, func(Puyo) error { calls++; return stop }); err != stop || calls != 1 {
			t.Errorf("live %v: error %v after %d calls", live, err, calls)
		}
	}
}

func TestFirst(t *testing.T) {
	var o outcome
	got, err := FirstCandy(Source{Reader: strings.NewReader("CP/PC\nZY/YZ\nCC/PP\n"), Notify: o.notify}, CandyOptions{})
	if err != nil || got.Board.String() != "CP/PC" || len(o.notices) != 1 || !strings.HasPrefix(o.notices[0], "warning 2: another board") {
		t.Errorf("got %v, %v, %q", got, err, o.notices)
	}

	// Someone who types one field need not end the input.
	typed := io.MultiReader(strings.NewReader(sample), iotest.ErrReader(errors.New("read too far")))
	field, err := FirstPuyo(Source{Reader: typed, Typed: true, Live: true}, PuyoOptions{})
	if err != nil || field.Field.String() != sampleField {
		t.Errorf("got %v, %v", field, err)
	}
}
