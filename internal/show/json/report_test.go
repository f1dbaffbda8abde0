package json

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
)

func wantJSON(t *testing.T, got []byte, want string) {
	t.Helper()
	if string(got) != want+"\n" {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// decoded is the part of a chain or a replay that the tests look into.
type decoded struct {
	Chains, Score, Sent int
	Field, Start        []string
	AllClear            bool
	Steps, Moves        []decoded
}

func decode(t *testing.T, line []byte) (d decoded) {
	t.Helper()
	if err := json.Unmarshal(line, &d); err != nil {
		t.Fatalf("%v in %s", err, line)
	}
	return d
}

func parseField(t *testing.T, text string) puyo.Field {
	t.Helper()
	field, err := puyo.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return field
}

// rowsJSON is a field of some height with one bottom row.
func rowsJSON(height int, bottom string) string {
	return "[" + strings.Repeat(`"......",`, height-1) + `"` + bottom + `"]`
}

func TestCandyJSON(t *testing.T) {
	for text, want := range map[string]string{
		"CPC": `{"length":2,"color":"C","swap":[{"row":1,"column":1},{"row":1,"column":2}],"cells":[{"row":1,"column":2},{"row":1,"column":3}]}`,
		"Y/Y": `{"length":2,"color":"Y","swap":null,"cells":[{"row":1,"column":1},{"row":2,"column":1}]}`,
	} {
		board, err := candy.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var got bytes.Buffer
		WriteCandy(&got, board.Best(candy.Line))
		wantJSON(t, got.Bytes(), want)
	}
}

func TestJudgeJSON(t *testing.T) {
	quiet := rowsJSON(12, "RRR...")
	wantJSON(t, AppendField(nil, parseField(t, "RRR..."), rules.Judge), `{"rules":"judge","chains":0,"score":0,"steps":[],"field":`+quiet+`}`)

	// The floating G falls only after the pop.
	end := rowsJSON(12, ".....G")
	wantJSON(t, AppendField(nil, parseField(t, ".....G/RRRR.."), rules.Judge), `{"rules":"judge","chains":1,"score":40,"steps":[{"groups":[{"color":"R","cells":[`+
		`{"row":12,"column":1},{"row":12,"column":2},{"row":12,"column":3},{"row":12,"column":4}]}],"score":40,"field":`+end+`}],"field":`+end+`}`)
}

func TestTsuJSON(t *testing.T) {
	// The floating R settles first, which makes a group of five.
	end := rowsJSON(13, "......")
	wantJSON(t, AppendField(nil, parseField(t, "....R./....../RRRR.#"), rules.Tsu), `{"rules":"tsu","chains":1,"score":100,"steps":[{"groups":[{"color":"R","cells":[`+
		`{"row":13,"column":1},{"row":13,"column":2},{"row":13,"column":3},{"row":13,"column":4},{"row":13,"column":5}]}],"score":100,"field":`+end+
		`,"garbage":[{"row":13,"column":6}],"popped":5,"chainPower":0,"colorBonus":0,"groupBonus":2,"multiplier":2,"sent":1,"base":50,"softened":[]}],"field":`+end+
		`,"start":`+rowsJSON(13, "RRRRR#")+`,"sent":1,"allClear":true}`)
}

func TestTsuCases(t *testing.T) {
	for _, c := range fixture.Table("tsu.tsv") {
		got := decode(t, AppendField(nil, parseField(t, c["field"]), rules.Tsu))
		if got.Chains != c.Int("chains") || got.Score != c.Int("score") || got.Sent != got.Score/70 || strings.Join(got.Field, "/") != c["final"] {
			t.Fatalf("%v: got %+v", c, got)
		}
	}
}
