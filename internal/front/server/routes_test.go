package server

import (
	stdjson "encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tilefall/tilefall/internal/show/json"
)

// The routes that mirror a command are compared with it in package cli.
func TestRoutesOfThePage(t *testing.T) {
	blank := func(rows int) string { return strings.Repeat(`"......",`, rows) }
	s := start(t, nil)
	for _, c := range []struct{ route, body, want string }{
		{"candy?swap=1,2,1,1", "CPC/YCZ", `{"length":2,"color":"C","swap":[{"row":1,"column":1},{"row":1,"column":2}],"cells":[{"row":1,"column":2},{"row":1,"column":3}]}`},
		{"swaps", "1 3\nCPC", `{"swaps":[{"length":2,"swap":[{"row":1,"column":1},{"row":1,"column":2}]},{"length":2,"swap":[{"row":1,"column":2},{"row":1,"column":3}]}]}`},
		{"swaps?rules=region", "CC/CC", `{"swaps":[]}`},
		{"parse/candy", "\ufeff2\r\nc p\r\nz y\r\n", `{"game":"candy","board":["CP","ZY"],"notices":[]}`},
		{"parse/candy", "CC", `{"game":"candy","board":["CC"],"notices":[{"id":"read.one-color","message":"the board has one color, so there is no swap; the answer is for the board as it is","line":1,"warning":true}]}`},
		{"parse/puyo", strings.Repeat("......\n", 11) + "RGBYP.", `{"game":"puyo","rules":"judge","field":[` + blank(11) + `"RGBYP."],"moves":[],"goal":null,"title":"","author":"","goalParts":null,"notices":[]}`},
		{
			"parse/puyo", "#.....\n......\npairs: RB@43 (0,1,0,0,0,1)\ngoal: Clear:red & chain >= 2",
			`{"game":"puyo","rules":"tsu","field":[` + blank(11) + `"#.....","......"],"moves":[{"pair":"RB","placement":"43","garbage":null,"hard":false},{"pair":null,"placement":null,"garbage":[0,1,0,0,0,1],"hard":false}],` +
				`"goal":"chain>=2&clear:R","title":"","author":"","goalParts":{"kind":"chain","of":"","n":2,"atLeast":true,"clear":"R","description":"make a chain of at least 2 steps and clear all red puyos"},"notices":[]}`,
		},
	} {
		if got := s.post(c.route, c.body); got.status != http.StatusOK || got.body != c.want+"\n" || got.header.Get("Content-Type") != "application/json" {
			t.Errorf("%s on %q: %d %s\nwant %s", c.route, c.body, got.status, got.body, c.want)
		}
	}
	if got := s.post("convert?to=puyonexus", "RR....\npairs: RB@43\ngoal: chain=1"); !strings.HasSuffix(got.body, `"lost":["pairs","placements","goal"]}`+"\n") {
		t.Errorf("a lossy conversion gives %s", got.body)
	}
}

func TestEverySwapIsWhatTryingItGives(t *testing.T) {
	s := start(t, nil)
	for _, rules := range []string{"line", "region"} {
		var all struct{ Swaps []json.Swap }
		if err := stdjson.Unmarshal([]byte(s.post("swaps?rules="+rules, candySample).body), &all); err != nil || len(all.Swaps) != 29 {
			t.Fatalf("%d swaps, want 29 (error: %v)", len(all.Swaps), err)
		}
		for _, want := range all.Swaps {
			a, b := want.Swap[0], want.Swap[1]
			var got json.Swap
			stdjson.Unmarshal([]byte(s.post(fmt.Sprintf("candy?rules=%s&swap=%d,%d,%d,%d", rules, a.Row, a.Column, b.Row, b.Column), candySample).body), &got)
			if got != want {
				t.Errorf("%s: trying gives %v, the list has %v", rules, got, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	statuses := map[string]int{"bad-option": 400, "not-found": 404, "too-large": 413, "bad-input": 422}
	s := start(t, nil)
	for _, c := range []struct {
		route, body string
		want        problem // Message is a part of it
	}{
		{"candy", "3\nCCP\nCXP\nPPC", problem{Code: "bad-input", Line: 3, Column: 2, Message: "'X'"}},
		{"candy", "", problem{Code: "bad-input", Line: 1, Column: 1, Message: "empty"}},
		{"candy", "10000\n", problem{Code: "bad-input", Line: 1, Column: 1, Message: "row"}},
		{"candy", strings.Repeat("C", 101), problem{Code: "too-large", Message: "100×100"}},
		{"swaps", strings.Repeat("CP\n", 101), problem{Code: "too-large", Message: "101×2"}},
		{"puyo", strings.Repeat("\n", 128<<10+1), problem{Code: "too-large", Message: "128 KiB"}},
		{"puyo", "pairs:" + strings.Repeat(" RG", 257), problem{Code: "too-large", Message: "257 moves"}},
		{"render/puyo", "pairs:" + strings.Repeat(" RR@1N", 256), problem{Code: "too-large", Message: "too long to draw"}},
		{"puyo", "pairs:" + strings.Repeat(" RG@3N", 7), problem{Code: "bad-input", Line: 1, Column: 44, Move: 7, Message: "lost"}},
		{"puyo", "RRRR..", problem{Code: "bad-input", Line: 1, Column: 1, Message: "use the Tsu rule set"}},
		{"solve", "pairs: RG", problem{Code: "bad-input", Message: "no goal"}},

		{"candy?rule=line", candySample, problem{Code: "bad-option", Message: "takes swap, rules, lang"}},
		{"candy?rules=line&rules=region", candySample, problem{Code: "bad-option", Message: "more than once"}},
		{"candy?rules=%zz", candySample, problem{Code: "bad-option", Message: "malformed"}},
		{"candy?rules=tsu", candySample, problem{Code: "bad-option", Message: "line or region"}},
		{"candy?swap=1,1,3,3", candySample, problem{Code: "bad-option", Message: "two neighbors"}},
		{"candy?swap=2,3,2,4", candySample, problem{Code: "bad-option", Message: "different colors"}},
		{"candy?swap=0,1,1,1", candySample, problem{Code: "bad-option", Message: "from 1"}},
		{"candy?swap=1,1", candySample, problem{Code: "bad-option", Message: "ROW,COLUMN"}},
		{"parse/candy?rules=line", candySample, problem{Code: "bad-option", Message: "takes lang"}},
		{"puyo?rules=fever", easyPuzzle, problem{Code: "bad-option", Message: "judge or tsu"}},
		{"solve?limit=1001", easyPuzzle, problem{Code: "bad-option", Message: "0 to 1000"}},
		{"solve?timeout=2m", easyPuzzle, problem{Code: "bad-option", Message: "up to 60s"}},
		{"solve?timeout=61", easyPuzzle, problem{Code: "bad-option", Message: "up to 60s"}},
		{"convert", easyPuzzle, problem{Code: "bad-option", Message: "pon2"}},
		{"render/candy?format=bmp", candySample, problem{Code: "bad-option", Message: "svg, png or gif"}},
		{"gen/candy?rows=101", "", problem{Code: "bad-option", Message: "1 to 100"}},
		{"gen/puyo?chains=19", "", problem{Code: "bad-option", Message: "0 to 18"}},
		{"gen/puyo?seed=-1", "", problem{Code: "bad-option", Message: "whole number"}},
		{"check", "", problem{Code: "not-found", Message: "nothing at"}},
	} {
		answer := s.post(c.route, c.body)
		got := answer.problem()
		if strings.Contains(got.Message, c.want.Message) {
			got.Message = c.want.Message
		}
		if got != c.want || answer.status != statuses[c.want.Code] {
			t.Errorf("%s on %.30q: %d %s\nwant %#v", c.route, c.body, answer.status, answer.body, c.want)
		}
	}
	if got := s.get("/api/v1/candy"); got.status != http.StatusMethodNotAllowed || got.header.Get("Allow") != "POST" {
		t.Errorf("GET of a route: %d %s", got.status, got.body)
	}
}

func TestABareTimeoutIsInSeconds(t *testing.T) {
	if got := start(t, nil).post("solve?timeout=0.05", endlessPuzzle); !strings.Contains(got.body, `"stopped":"timeout"`) {
		t.Errorf("%d %.200s", got.status, got.body)
	}
}

func TestNoticesNameNoFlags(t *testing.T) {
	got := start(t, nil).post("parse/puyo", "R....."+strings.Repeat("/......", 11))
	if !strings.Contains(got.body, "floating") || strings.Contains(got.body, "--") {
		t.Errorf("%d %s", got.status, got.body)
	}
}

func TestTheLargestBoardIsTaken(t *testing.T) {
	spaced := strings.Repeat(strings.Repeat("Ｃ, Ｐ, ", 49)+"Ｃ, Ｐ\r\n", 100)
	if got := start(t, nil).post("candy", spaced); !strings.HasPrefix(got.body, `{"length":100,`) {
		t.Errorf("%d %.200s", got.status, got.body)
	}
}

func FuzzRoutes(f *testing.F) {
	routes := []string{"candy", "swaps", "puyo", "solve", "convert", "parse/candy", "parse/puyo", "gen/candy", "render/candy", "render/puyo"}
	for i := range routes {
		f.Add(uint8(i), "", candySample)
		f.Add(uint8(i), "", easyPuzzle)
	}
	f.Add(uint8(0), "swap=1,1,1,2&rules=region", candySample)
	f.Add(uint8(3), "limit=2&timeout=1ms", easyPuzzle)
	f.Add(uint8(4), "to=ishikawa", "pairs: RG@3N (1,2,3,4,5,6)\ngoal: places:R=2")
	l := standardLimits()
	l.Search, l.Memory = 20*time.Millisecond, 1<<20
	handler := newServer(Options{Jobs: 1}, l).routes()
	f.Fuzz(func(t *testing.T, route uint8, query, body string) {
		r := httptest.NewRequest(http.MethodPost, "/api/v1/"+routes[int(route)%len(routes)], strings.NewReader(body))
		r.URL.RawQuery = query
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, r)
		if w.Code >= 500 || w.Header().Get("Content-Type") == "application/json" && !stdjson.Valid(w.Body.Bytes()) {
			t.Errorf("%d %s", w.Code, w.Body)
		}
	})
}
