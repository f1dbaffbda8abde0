package versus_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tilefall/tilefall/puyo/versus"
)

// A person's input arrives in the frame in which the pair locks, and a bot's as soon as it is due.
func TestALiveMatchReplaysFrameForFrame(t *testing.T) {
	for n := range 30 {
		live, random := must(versus.Start(1+n, 3, uint32(n))), rand.New(rand.NewPCG(uint64(n), 0))
		var shown [][2]versus.Display
		for over := false; !over; _, over = live.Result() {
			live.Advance(len(shown))
			for player := range 2 {
				if input := must(dabbler(uint64(player), 2, 0)(t.Context(), live.View(player))); live.Due(player) && player == n%2 {
					live.Place(player, input)
				} else if live.Due(player) && random.IntN(8) == 0 {
					live.Place(player, versus.Input{Placement: input.Placement, Frames: live.Display(player).Elapsed, Drop: random.IntN(12)})
				}
				live.Advance(len(shown))
			}
			if n%3 == 0 && len(shown) == 1000+n {
				live.Forfeit(n%2, "")
			}
			shown = append(shown, [2]versus.Display{live.Display(0), live.Display(1)})
		}
		records := must(versus.ReadRecords(bytes.NewReader(must(json.Marshal(live.Record)))))
		if !reflect.DeepEqual(records, []versus.Record{live.Record}) {
			t.Fatalf("match %d changes when it is saved", n)
		}
		replay := must(records[0].Replay())
		byMoves, moves := replay, 0
		for frame, want := range shown {
			replay.Advance(frame)
			for player, want := range want {
				got := replay.Display(player)
				if got.Phase == versus.Steering { // a replay knows the input sooner
					got.Input, got.Length = want.Input, want.Length
				}
				if got != want {
					t.Fatalf("match %d, frame %d:\ngot  %+v\nwant %+v", n, frame, got, want)
				}
			}
		}
		for i, ok := byMoves.Next(); ok; i, ok = byMoves.Next() {
			move := live.Record.Moves[i]
			game := byMoves.Game(move.Player)
			if turn, err := game.Place(move.Placement); err != nil || turn.Score != move.Score {
				t.Fatalf("match %d, move %d does not fit its position", n, i)
			}
			moves++
		}
		if moves != len(live.Record.Moves) || byMoves.Display(0) != replay.Display(0) {
			t.Errorf("match %d: went through %d of %d moves", n, moves, len(live.Record.Moves))
		}
	}
}

// What a release has saved must open in every later one.
func TestVersion1StillOpensHoweverItWasStored(t *testing.T) {
	text := string(must(os.ReadFile("testdata/version1.jsonl")))
	want := must(versus.ReadRecords(strings.NewReader(text)))
	if len(want) != 2 || want[0].Winner == nil {
		t.Fatalf("got %d records", len(want))
	}
	for name, text := range map[string]string{
		"CRLF and a mark": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
		"UTF-16":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"indented":        string(must(json.MarshalIndent(want[0], "", " "))) + string(must(json.MarshalIndent(want[1], "", " "))),
	} {
		if got, err := versus.ReadRecords(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADamagedRecordIsRefusedWithItsLine(t *testing.T) {
	good := string(must(json.Marshal(played(t, 1, [2]versus.Player{dabbler(1, 2, 0), dabbler(2, 2, 9)}).Record))) + "\n"
	edit := func(old, new string) string { return strings.Replace(good, old, new, 1) }
	for text, want := range map[string]string{
		"notes": "not a saved match", "[]": "not a saved match", "{}": "not a saved match", "null": "not a saved match", good[:200]: "cut short",
		edit(`"version":1`, `"version":2`):       "version 2",
		edit(`"sequence":1`, `"sequence":0`):     "no sequence 0",
		edit(`"sequence":1`, `"sequence":2`):     "does not follow",
		edit(`"player":0`, `"player":7`):         "does not follow",
		edit(`"frame":`, `"frame":-`):            "does not follow",
		edit(`"sent":0`, `"sent":1`):             "does not follow",
		edit(`"placement":"`, `"placement":"x`):  "not a saved match",
		edit(`"frames":`, `"frames":9`):          "does not end",
		edit(`"winner":`, `"winner":5,"other":`): "does not end",
	} {
		_, err := versus.ReadRecords(strings.NewReader(good + "\n" + text))
		if bad, ok := errors.AsType[*versus.RecordError](err); !ok || bad.Line != 3 || !strings.HasPrefix(err.Error(), "3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := versus.ReadRecords(strings.NewReader("")); err == nil {
		t.Error("an empty file has matches")
	}
}

func FuzzReadRecords(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/version1.jsonl")))
	f.Fuzz(func(t *testing.T, text []byte) {
		records, _ := versus.ReadRecords(bytes.NewReader(text))
		for _, record := range records {
			replay := must(record.Replay())
			replay.Advance(versus.MaxFrames)
			if _, over := replay.Result(); !over {
				t.Error("a record was read that does not end")
			}
		}
	})
}
