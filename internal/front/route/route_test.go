package route

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/app"
)

// Package server tests the routes over HTTP, and package cli compares them with the command.

type recorder struct {
	strings.Builder
	status      int
	contentType string
	onWrite     func()
}

func (r *recorder) Begin(status int, contentType string) {
	r.status, r.contentType = status, contentType
}

func (r *recorder) Write(p []byte) (int, error) {
	if r.onWrite != nil {
		r.onWrite()
	}
	return r.Builder.Write(p)
}

func ask(ctx context.Context, reply *recorder, address, body string) *recorder {
	name, query, _ := strings.Cut(address, "?")
	Join(Boards(), Searches(), Pictures()).Serve(ctx, Host{Limits: StandardLimits(), Jobs: 1}, name, query, []byte(body), reply)
	return reply
}

const (
	puzzleText     = "title: 階段\nG.....\nRRG..H\npairs: RG@23 [0,0,1,0,0,0] RG\ngoal: count-once:R>=4&clear:G\n"
	puzzleDocument = `{"field":["G.....","RRG..H"],"title":"階段","moves":[{"pair":"RG","placement":"23"},{"garbage":[0,0,1,0,0,0],"hard":true},{"pair":"RG"}],` +
		`"goal":{"kind":"count-once","of":"R","n":4,"atLeast":true,"clear":"G"}}`
)

func TestADocumentMeansWhatItsTextDoes(t *testing.T) {
	parsed := ask(t.Context(), new(recorder), "parse/puyo", puzzleText).String()
	for _, address := range []string{"puyo?", "parse/puyo?", "solve?", "render/puyo?", "convert?to=text&", "convert?to=pon2&unplaced=1&"} {
		want := ask(t.Context(), new(recorder), address, puzzleText)
		for _, document := range []string{puzzleDocument, parsed} {
			got := ask(t.Context(), new(recorder), address+"body=json", document).String()
			if address == "puyo?" {
				got = strings.Replace(got, `,"notices":[]`, "", 1)
			}
			if want.status != 200 || got != want.String() {
				t.Errorf("%s: got %.400s\nwant %d %.400s", address, got, want.status, want)
			}
		}
	}
}

func TestAnswersAndRefusals(t *testing.T) {
	judge := strings.Repeat("......\n", 11)
	for _, c := range []struct {
		address, body string
		status        int
		want          string
	}{
		{"candy?rules=LINE", "CP/PC", 200, `"length":2`},
		{"solve?timeout=0&limit=0", "RR....\npairs: RR\ngoal: chain=1", 200, `"complete":true`},
		{"candy", "20000\n", 413, `"code":"too-large"`},
		{"parse/puyo", "hello there --rules tsu\n" + judge + "RRRR..", 200, `hello there --rules tsu`},
		{"puyo?lang=ja&rules=fever", "", 400, "どれかを指定"},
		{"candy?lang=ko", "CXP", 422, "니다"},
		{"convert?to=text&unplaced=true", "pairs: RG@3N", 200, `pairs: RG\n`},
		{"goals", "", 200, `{"kind":"places","selectors":["all","colored","R","G","B","Y","P"]`},

		{"parse", "예제 입력 1\n3\nCCP\nCCP\nPPC", 200, `"game":"candy"`},
		{"parse", judge + "RRRR..", 200, `"rules":"judge"`},
		{"parse", "RRR#..", 200, `"rules":"tsu"`},
		{"parse", judge[7:] + "RRRR..", 422, "12"},

		{"puyo?body=json", `{"rules":"judge","field":["R.....","......"]}`, 200, `"warning":true`},
		{"puyo?body=json", `{"rules":"judge","field":["#....."]}`, 422, `"code":"bad-input"`},
		{"puyo?body=json", `{"field":[],"goal":{"kind":"chain","of":"R","n":2}}`, 200, `"goal":"chain=2"`},
		{"puyo?body=json", `{"field":[],"goal":{"kind":"places","of":"garbage","n":2}}`, 422, "garbage"},
		{"puyo?body=json", `{"field":[],"moves":[{"pair":"RG"},{}]}`, 422, `"move":2`},
		{"puyo?body=json", `{"field":"RRRR.."}`, 422, "JSON"},
		{"puyo?body=json&lang=ja", `{"field":["RRRR"]}`, 422, `"id":"read.row-width"`},
		{"puyo?body=json", `{"field":[],"moves":[{"garbage":[1,1,1,1,1,1,1]}]}`, 422, `"move":1`},
		{"puyo?body=json", `{"field":[],"moves":[{"garbage":[1]}]}`, 422, `"move":1`},
		{"puyo?body=json", `{} {}`, 422, "JSON"},
		{"puyo?body=json", `{"feild":["RRRR.."]}`, 422, "JSON"},
	} {
		got := ask(t.Context(), new(recorder), c.address, c.body)
		if got.status != c.status || !strings.Contains(got.String(), c.want) {
			t.Errorf("%s on %.40q: %d %.300s\nwant %d %s", c.address, c.body, got.status, got, c.status, c.want)
		}
		if strings.Contains(c.address, "json") && c.status != 200 && strings.Contains(got.String(), `"line"`) {
			t.Errorf("%s on %q names a line: %s", c.address, c.body, got)
		}
	}
}

func TestProgressComesInLinesBeforeTheAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got := ask(ctx, &recorder{onWrite: cancel}, "solve?progress=1", "pairs: RG BY RB GY RY GB RG BY RB GY RY GB RG BY RB GY\ngoal: chain=8\n")
	lines := strings.Split(strings.TrimSpace(got.String()), "\n")
	if got.contentType != linesType || !strings.HasPrefix(lines[0], `{"progress":{"done":`) || !strings.Contains(lines[len(lines)-1], `"stopped":"interrupt"`) {
		t.Errorf("%s: %.500s", got.contentType, got)
	}
}

func TestAPictureStopsWhenItsClientHasGone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := ask(ctx, new(recorder), "render/puyo?format=gif", puzzleText); got.status == 200 {
		t.Error("the picture was drawn all the same")
	}
}

func TestMakingStopsWhenItsClientHasLeft(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for address, want := range map[string]string{"gen/puyo?chains=18&colors=2": "http.busy-closing", "gen/puzzle?moves=6": `"stopped":"interrupt"`} {
		if got := ask(ctx, new(recorder), address, "").String(); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", address, got, want)
		}
	}
}

func TestAMatchIsReviewedFromItsCodeOrItsFile(t *testing.T) {
	const code = "AQEEpKe86gHUQwIHbGV2ZWw6MQdsZXZlbDoyAKwBowRuogRa7QPGAfMDFMwDtgHlA3zEA0q_A8YBgwMingOiAcMDlgGEBNIBvQPGAYMDKJgDmgHfApwB7gMqyQPIAaEElgHIA1rNAcIBoQJu-ANUlQPeAZgDyQGFBL4B-AII8QOiApQBRPUDxAHBA1EEeakEtQHoARHJA8IB6QJVXIAC6wMkAKYBqQS-AZACBp0DwgGVA2CcAYoCzQMcaKYB7QLGAfcDNjyKAbkCmgFwKJUDzAGxBIIBSIIBtQOmAWAggwPGAaUDPgSkAr0CWG5k3QHAAeUCNhAMCl3a"
	record, err := app.ReadMatch(code)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := json.Marshal(record)
	want := ask(t.Context(), new(recorder), "review/match?player=1", code).String()
	if got := ask(t.Context(), new(recorder), "review/match?player=1", string(file)).String(); got != want || !strings.HasPrefix(got, `{"summary":{"moves":38,`) {
		t.Errorf("the file gives %.200s\nand the code %.200s", got, want)
	}
}
