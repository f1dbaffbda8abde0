package link_test

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

const (
	ishikawa = "https://ishikawapuyo.net/simu/pn.html?"
	puyop    = "https://www.puyop.com/s/"
	nexus    = "https://puyonexus.com/chainsim/?"
	pndsng   = "https://pndsng.com/puyo/index.html?"
	pon2     = "https://24ik.github.io/pon2/stable/studio/?"
)

// describe writes a puzzle on one line, without the code under test.
func describe(p nazo.Puzzle) string { return fmt.Sprint(p.Field, " ", p.Moves, " ", p.Goal) }

func checkParse(t *testing.T, text, want string) {
	t.Helper()
	if got, err := link.Parse(text); err != nil || describe(got) != want {
		t.Errorf("Parse(%q)\n got %s, %v\nwant %s", text, describe(got), err, want)
	}
	if !link.Is(text) {
		t.Errorf("Is(%q) = false", text)
	}
}

func TestLinksInBothDirections(t *testing.T) {
	tests := []struct {
		format     link.Format
		link, want string
	}{
		{link.Ishikawa, ishikawa + "M03hS_oGqc__v03", "..#.../.BGR## [RB@43 GB@12] chain>=3"},
		{link.Ishikawa, ishikawa + "F0EB_8i66__270", "....PR/..P.YP [PR@45 YR@4N] clear:colored"},
		{link.Ishikawa, ishikawa + "6E004g031_E1ahce__u02", ".#P.../...YG./...B.R [BY (0,1,0,0,0,1) RG@23] chain=2"},
		{link.Ishikawa, ishikawa + "g00___210", "G..... [] clear:R"},
		{link.Ishikawa, ishikawa + "_a0y-W.__x66", "...... [(0,0,0,0,0,0) (3,3,3,3,3,3) (5,5,5,5,5,4)] chain>=6&clear:garbage"},
		{link.Ishikawa, ishikawa + "___a03", "...... [] colors-total=3"},
		{link.Ishikawa, ishikawa + "___d2-", "...... [] count-total:G>=63"},
		{link.Ishikawa, ishikawa + "___E03", "...... [] colors-once=3"},
		{link.Ishikawa, ishikawa + "___G3c", "...... [] count-once:B=12"},
		{link.Ishikawa, ishikawa + "___J42", "...... [] places:Y>=2"},
		{link.Ishikawa, ishikawa + "___Q55", "...... [] connected:P=5"},
		{link.Ishikawa, "https://ishikawapuyo.net/simu/pe.html?", "...... [] none"},
		{link.Ishikawa, "https://ishikawapuyo.net/simu/ps.html?1_U1", ".....R [PP] none"},
		{link.Ishikawa, "https://ishikawapuyo.net/simu/pv.html?_Uy", "...... [PP@6S] none"},
		{link.Ishikawa, ishikawa + "~000900169000_o1__260", "...H../R#H... [RB] clear:garbage"},
		{link.Puyop, puyop + "=700167000_20", "...H../R#H... [RB] none"},
		{link.PuyoNexus, nexus + "chain=A0041A000", "...H../R#H... [] none"},
		{link.Pon2, pon2 + "mode=0&field=0_h..roh...&steps=h0_0_2_0_1_3hrb&goal=_", "...H../R#H... [[0,0,2,0,1,3] RB] none"},
		{link.Pndsng, pndsng + strings.Repeat("a", 66) + "aaakaabecdfg", "...H../RGBYP# [] none"},
		{link.Puyop, puyop + "420Aa9r9hj", ".....Y/.G..YY/RGRRBB/RRGRGB [] none"},
		{link.Puyop, puyop + "3pkrraA9iz", ".....B/BRGYBB/BBRGYY/RRGGYB [] none"},
		{link.Puyop, puyop + "_3uh83scmo0", "...... [RY@32 YB@1N RY@3S BB@21 PP] none"},
		{link.Puyop, puyop, "...... [] none"},
		{link.PuyoNexus, nexus + "chain=47650054765054765554765", ".RGYB./.BRGYB/.BRGYB/BBRGYB [] none"},
		{link.PuyoNexus, nexus + "chain=5057645457645445764457645", ".....B/.BGYRB/RBGYRB/RRBGYR/RBGYRB [] none"},
		{link.PuyoNexus, nexus + "chain=81", "....P# [] none"},
		{link.PuyoNexus, nexus + "chain=0", "...... [] none"},
		{link.Pon2, pon2 + "mode=4&field=0_op......yg....b.r&steps=byo0_1_0_0_0_1org23&goal=0_0_2_0_", ".#P.../...YG./...B.R [BY (0,1,0,0,0,1) RG@23] chain=2"},
		{link.Pon2, pon2 + "mode=0&field=0_g.....&steps&goal=_3", "G..... [] clear:R"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=1_0_3_0_", "...... [] colors-once=3"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=2_1_70_1_2", "...... [] count-once:garbage>=70&clear:colored"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=3_4_2_0_5", "...... [] places:G=2&clear:B"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=4_6_5_0_7", "...... [] connected:Y=5&clear:P"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=5_0_2_0_0", "...... [] colors-total=2&clear:all"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps&goal=6_0_2_0_", "...... [] count-total:all=2"},
		{link.Pon2, pon2 + "mode=0&field=0_&steps=o0_0_13_0_2_0opp&goal=_", "...... [(0,0,13,0,2,0) PP] none"},
	}
	for _, tt := range tests {
		checkParse(t, tt.link, tt.want)
		if got, err := link.FormatOf(tt.link); got != tt.format || err != nil {
			t.Errorf("FormatOf(%s) = %v, %v", tt.link, got, err)
		}
		puzzle, _ := link.Parse(tt.link)
		if got, loss, err := link.Encode(puzzle, tt.format); got != tt.link || loss != 0 || err != nil {
			t.Errorf("Encode(%s, %v)\n got %s, lost %v, %v\nwant %s", tt.want, tt.format, got, loss, err, tt.link)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	const top = "R...../....../....../....../....../....../....../....../....../....../....../....../......"
	for text, want := range map[string]string{
		"http://ips.karou.jp/simu/pv.html?g00__210":                 "G..... [] clear:R",
		ishikawa + "‾1.k":                                           "R...../H..... [] none",
		ishikawa + "%E2%80%BE1":                                     "R..... [] none",
		"www.inosendo.com/puyo/rensim/??5000005565444455":           "..B.../..BBYB/RRRRBB [] none",
		"puyonexus.com/chainsim/chainimage.php?w=6&h=12&chain=0047": "....RG [] none",
		"www.pndsng.com/puyo/index.html?a72becdfb":                  "RGBYPR [] none",
		"24ik.github.io/pon2/1.0/studio/?field=0_r&goal=_3":         ".....R [] clear:R",
		"24ik.github.io/pon2/0.28/studio/index.html?field=0_r":      ".....R [] none",
		"24ik.github.io/pon2/dev/studio/?field=0_r":                 ".....R [] none",
		ishikawa + "000g00_":                                        "G..... [] none",
		ishikawa + "_0z__u64":                                       "...... [RR] chain=4",
		ishikawa + "___27b":                                         "...... [] clear:colored",
		ishikawa + "___u0g6":                                        "...... [] chain=16",
		ishikawa + "si=":                                            "..BYGG [] none",
		ishikawa + "8" + strings.Repeat("0", 38):                    top + " [] none",
		ishikawa + "~1.02.003.0004.00005.000006000001.":             "R...../.G..../..B.../...Y../....P./.....#/.....R/...... [] none",
		ishikawa + "~rGbYpO..jJ_01":                                 "RGBYP#/....../##.... [RR] none",
		ishikawa + "~":                                              "...... [] none",
		puyop + "=1234560":                                          ".....R/GBYP#. [] none",
		"puyop.com/s/a_30/":                                         "....RG [RY] none",
		nexus + "w=6&h=12&hr=1&chain=0047":                          "....RG [] none",
		nexus + "chain=47&w=99&h=x&hr=":                             "....RG [] none",
		nexus + "chain=4" + strings.Repeat("0", 77):                 top + " [] none",
		nexus + "?47":                                               "....RG [] none",
		nexus + "?(6,12)47":                                         "....RG [] none",
		nexus + "?(6,12,1)47":                                       "....RG [] none",
		"puyonexus.com/chainsim?chain=":                             "...... [] none",
		pon2 + "goal=0_3_2_1_&steps=rg3S":                           "...... [RG@3S] chain>=2",
		pon2 + "field&steps=&goal":                                  "...... [] none",
		pon2[:len(pon2)-1] + "index.html?field=0_..r...":            "..R... [] none",
	} {
		checkParse(t, text, want)
	}
}

func TestLinksAsChatProgramsLeaveThem(t *testing.T) {
	for clean, want := range map[string]string{
		ishikawa + "~1.02_o1y-__v03":         "R...../.G.... [RB (3,3,3,3,3,3)] chain>=3",
		puyop + "=12_30":                     "....RG [RY] none",
		nexus + "w=6&chain=47":               "....RG [] none",
		nexus + "?(6,12)47":                  "....RG [] none",
		pon2 + "field=0_r.&steps=rg&goal=_0": "....R. [RG] clear:all",
	} {
		join := "?"
		if strings.Contains(clean, "?") {
			join = "&"
		}
		head, tail := clean[:len(clean)-6], clean[len(clean)-6:]
		for _, text := range []string{
			strings.TrimPrefix(clean, "https://"),
			strings.Replace(clean, "https", "HTTP", 1),
			strings.ToUpper(clean[:20]) + clean[20:],
			"<" + clean + ">", `"` + clean + `"`, "`<" + clean + ">`", "(" + clean + ")",
			"||" + clean + "||", "**" + clean + "**", clean + "%20%0A",
			"[a puzzle](" + clean + ")", "[" + clean + "](<" + clean + ">)",
			"\ufeff \t" + clean + "\u00a0\r\n",
			head + "\u200b" + tail, head + "%E2%80%8B" + tail,
			url.QueryEscape(clean),
			url.QueryEscape(url.QueryEscape(clean)),
			url.QueryEscape(strings.TrimPrefix(clean, "https://")),
			strings.NewReplacer("~", "%7e", "_", "%5F", "=", "%3D", "(", "%28", ",", "%2C").Replace(clean),
			strings.NewReplacer("_", `\_`, "?", `\?`, "&", `\&`, "=", `\=`).Replace(clean),
			strings.ReplaceAll(clean, "&", "&amp;"),
			clean + "#", clean + "#:~:text=100%",
			clean + join + "utm_source=x&utm_content=50%&fbclid=Iw_AR-3",
			clean + "?s=20&t=a_b",
		} {
			checkParse(t, text, want)
		}
	}
	checkParse(t, ishikawa+"g00___210=&fbclid=x", "G..... [] clear:R")
	checkParse(t, ishikawa+"fbclid=x&g00___210", "G..... [] clear:R")
}

func TestIsTurnsAwayWhatIsNotALink(t *testing.T) {
	for _, text := range []string{"", "-", "RRGG..", "R...../RRGG..", "puzzles/a.txt", "puyop.com", "links/puyop.com/s/1", "100%", "[a](b/c)", "// https://puyop.com/s/"} {
		if link.Is(text) {
			t.Errorf("Is(%q) = true", text)
		}
	}
}

func checkRefusals(t *testing.T, unsupported bool, causes map[string]string) {
	t.Helper()
	for text, want := range causes {
		_, err := link.Parse(text)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, errors.ErrUnsupported) != unsupported {
			t.Errorf("Parse(%.100q) = %v; want an error with %q, unsupported: %v", text, err, want, unsupported)
		}
	}
}

func TestWhatIsNotModeledIsRefusedByName(t *testing.T) {
	checkRefusals(t, true, map[string]string{
		"https://t.co/abc":                              `unknown site "t.co"`,
		"https://puyop.com.example.org/s/1":             "unknown site",
		ishikawa + "~T":                                 "iron",
		ishikawa + "7":                                  "wall",
		ishikawa + strings.Repeat("1", 40):              "a field larger than 6 columns by 13 rows",
		ishikawa + "~1" + strings.Repeat(".", 13):       "a field larger",
		ishikawa + "_0111":                              "move 2: a branch",
		ishikawa + "_Y0":                                "special move",
		ishikawa + "_.0":                                "special move",
		ishikawa + "___300":                             "kind of goal",
		puyop + "=9":                                    "wall",
		puyop + "=8":                                    "iron",
		puyop + "_p0":                                   "garbage drop",
		puyop + "_09":                                   "placement code",
		puyop + "1_00_1":                                "a part after the moves",
		nexus + "chain=B":                               "point puyo",
		nexus + "chain=C":                               "sun puyo",
		nexus + "chain=3":                               "iron",
		nexus + "chain=2":                               "block",
		nexus + "w=3&chain=4":                           "3 columns by 13 rows",
		nexus + "hr=2&chain=4":                          "2 hidden",
		nexus + "?(6,26)4":                              "27 rows",
		nexus + "chain=" + strings.Repeat("4", 79):      "a field larger",
		"https://puyonexus.com/chainsim/chain/aB3dE":    "database",
		"https://puyonexus.com/chainsim/image/aB3d.png": "database",
		pon2 + "field=1_r":                              "the Spinner rule",
		pon2 + "field=2_r":                              "the Cross Spinner rule",
		pon2 + "field=3_r~g":                            "the Water rule",
		pon2 + "steps=rg12R":                            "field rotation",
		pon2 + "field=t_r":                              "before 0.28",
		"24ik.github.io/pon2/0.27/studio/?goal=_3":      "before 0.28",
		pndsng + "a77h":                                 "iron",
		pndsng + "a99999999999999999999":                "a field larger",
		pon2 + "mode=vp":                                "before 0.28",
		pon2 + "steps=rg3F":                             "before 0.28",
		"https://24ik.github.io/pon2/stable/marathon/":  "the page",
	})
}

func TestBrokenLinksNameTheirFault(t *testing.T) {
	checkRefusals(t, false, map[string]string{
		ishikawa + "1 by someone":              "blank",
		ishikawa + strings.Repeat("0", 300000): "longer than 128 KiB",
		"ishikawapuyo.net/simu/pn.html":        "holds no field",
		ishikawa + "utm_source=x":              "holds no field",
		"ishikawapuyo.net/index.html?1":        "unknown page",
		ishikawa + "1&rule=2":                  `unknown parameter "rule=2"`,
		ishikawa + "1!":                        `'!' in the field`,
		ishikawa + "1%1B":                      `'\x1b' in the field`,
		ishikawa + "1%FF":                      "not text",
		ishikawa + "~1あ":                       `'あ' in the field`,
		ishikawa + "1_o1q":                     "cut short",
		ishikawa + "1_o1_u03":                  "FIELD_MOVES__GOAL",
		ishikawa + "1_o1__u03_1":               "FIELD_MOVES__GOAL",
		ishikawa + "1_o1__u0":                  "three characters",
		ishikawa + "1_o1__2a0":                 "not a color",
		ishikawa + "1_o1__I61":                 "garbage forms no groups",
		ishikawa + "1_om":                      "move 1, RB: the placement is outside",
		ishikawa + "1_o1oA":                    "outside the field",
		ishikawa + "1_oM":                      "not a placement",
		"puyop.com/sim/":                       "unknown page",
		puyop + "1?rule=2":                     "unknown parameter",
		puyop + "_02":                          "outside the field",
		puyop + "_0e":                          "outside the field",
		nexus:                                  "holds no field",
		nexus + "?":                            "holds no field",
		nexus + "chian=4":                      `unknown parameter "chian"`,
		nexus + "chain=a":                      "'a' in the field",
		nexus + "?(6)4":                        "(WIDTH,HEIGHT)",
		pon2:                                   "holds no field",
		pon2 + "field=0_r&field=0_g":           "twice",
		pon2 + "field=0_r#g&steps=rg":          "a # cuts",
		ishikawa + "~r#g_01__u01":              "a # cuts",
		pndsng + "a70b":                        "71 cells",
		pndsng + "a77z":                        "'z' in the field",
		pon2 + "mode=5":                        "unknown mode",
		pon2 + "field=rr":                      "start with its rule",
		pon2 + "field=4_r":                     "unknown rule",
		pon2 + "steps=rgb":                     `move 2: "b" is not a pair`,
		pon2 + "steps=rg13":                    "not a placement",
		pon2 + "steps=rg1":                     "not a placement",
		pon2 + "steps=o1_1o":                   "six counts",
		pon2 + "steps=o0_0_0_0_0_14o":          "0 to 13",
		pon2 + "goal=0_0_2_0":                  "neither",
		pon2 + "goal=7_0_2_0_":                 "neither",
		pon2 + "goal=0":                        "neither",
		pon2 + "goal=0_0_-2_0_":                "0 or more",
	})
}

func TestEncodeSaysWhatItDrops(t *testing.T) {
	tests := []struct {
		text       string
		format     link.Format
		lost, left string
	}{
		{"pairs: RG@1N (0,2,0,0,0,0) BB@2N (1,0,0,0,0,0)", link.Ishikawa, "garbage drops and placements", "[RG@1N BB (1,0,0,0,0,0)] none"},
		{"pairs: (6,6,6,6,6,6) RG", link.Ishikawa, "garbage drops", "[RG] none"},
		{"pairs: RG\ngoal: places:R=2&clear:G", link.Ishikawa, "the goal", "[RG] none"},
		{"goal: count-total:all=64", link.Ishikawa, "the goal", "[] none"},
		{"pairs: RG@1N (1,0,0,0,0,0) BB\ngoal: chain=1", link.Puyop, "garbage drops and the goal", "[RG@1N BB] none"},
		{"pairs: RG@1N (1,0,0,0,0,0)\ngoal: chain=1", link.PuyoNexus, "the pairs, garbage drops, placements and the goal", "[] none"},
		{"pairs: [1,0,0,0,0,0] RG@1N", link.Ishikawa, "garbage drops and placements", "[RG] none"},
		{"author: me", link.Pon2, "the title or author", "[] none"},
		{"pairs: RG", link.PuyoNexus, "the pairs", "[] none"},
		{"pairs: (9,0,0,0,0,0)\ngoal: places:R=64&clear:G", link.Pon2, "nothing", "[(9,0,0,0,0,0)] places:R=64&clear:G"},
	}
	for _, tt := range tests {
		puzzle, err := link.ParseText("R.....\n" + tt.text)
		if err != nil {
			t.Fatal(err)
		}
		before := describe(puzzle)
		text, loss, err := link.Encode(puzzle, tt.format)
		if err != nil || loss.String() != tt.lost || describe(puzzle) != before {
			t.Errorf("%q as %v lost %v, %v, and is now %s; want %s", tt.text, tt.format, loss, err, describe(puzzle), tt.lost)
		}
		checkParse(t, text, "R..... "+tt.left)
	}
}

func TestEncodeRefusesNonsense(t *testing.T) {
	if _, _, err := link.Encode(nazo.Puzzle{Goal: nazo.Goal{Kind: 99}}, link.Pon2); err == nil {
		t.Error("a made-up goal was written")
	}
	if _, _, err := link.Encode(nazo.Puzzle{}, 99); err == nil {
		t.Error("a made-up format was written")
	}
}

func TestWhatCannotBeReadBackIsNotWritten(t *testing.T) {
	puzzle, err := link.Parse(ishikawa + "_" + strings.Repeat("o0", 60_000))
	if err != nil {
		t.Fatal(err)
	}
	for format, fits := range map[link.Format]bool{link.Ishikawa: true, link.Puyop: true, link.Pon2: false, link.Text: false} {
		if text, _, err := link.Encode(puzzle, format); (err == nil) != fits || err != nil && (text != "" || !strings.Contains(err.Error(), "128 KiB")) {
			t.Errorf("%v: %d bytes, %v", format, len(text), err)
		}
	}
}

func TestFind(t *testing.T) {
	const a, b = "ishikawapuyo.net/simu/pn.html?1_o1__u03", "24ik.github.io/pon2/stable/studio/?steps=rg&amp;field=0_r"
	for line, want := range map[string]string{
		"no link, not even https://puyonexus.com/wiki/Stairs or https://notpuyop.com/s/1": "",
		"問題2：https://" + a + "です。":                                                        a,
		"[https://" + a + "](https://" + a + ") twice":                                    a,
		"<a href='" + b + "'>" + b[:40] + "...</a>":                                       b,
		"(see puyonexus.com/chainsim/??(6,12)47), now":                                    "puyonexus.com/chainsim/??(6,12)47",
		"Try puyop.com/s/1_30.":                                                           "puyop.com/s/1_30",
		"\"" + b + ".\" is it":                                                            b + ".",
		a + " or " + b:                                                                    "two different links",
		"Try " + b + ".":                                                                  "not clear",
		a[:32] + " " + a[32:]:                                                             "not clear",
		a[:32] + "あ" + a[32:]:                                                             "not clear",
		"Try " + a[:32] + "…":                                                             "not clear",
	} {
		if got, err := link.Find(line); err == nil && got != want || err != nil && (want == "" || !strings.Contains(err.Error(), want)) {
			t.Errorf("Find(%q) = %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestFormatNames(t *testing.T) {
	for format := link.Text; format <= link.Pndsng; format++ {
		if got, err := link.ParseFormat(strings.ToUpper(format.String())); got != format || err != nil {
			t.Errorf("ParseFormat(%v) = %v, %v", format, got, err)
		}
	}
	if _, err := link.ParseFormat("ips"); err == nil {
		t.Error("ips is a format")
	}
}

func TestErrorsCanBeInspected(t *testing.T) {
	for text, want := range map[string]link.Error{
		"https://example.com/x":                 {Code: "link.unknown-site"},
		"puyonexus.com/chainsim/?chain=4444333": {Code: "link.unsupported"},
		"puyop.com/s/42!":                       {Code: "link.bad-character"},
		pon2 + "field=0_r&steps=rgrx":           {Code: "link.pon2-pair", Move: 2},
	} {
		_, err := link.Parse(text)
		if got, ok := errors.AsType[*link.Error](err); !ok || got.Code != want.Code || got.Move != want.Move {
			t.Errorf("%s: got %#v, want %s in move %d", text, err, want.Code, want.Move)
		}
	}
}
