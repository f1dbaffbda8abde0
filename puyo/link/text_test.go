package link_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
)

func checkParseText(t *testing.T, text, want string) {
	t.Helper()
	if got, err := link.ParseText(text); err != nil || describe(got) != want {
		t.Errorf("ParseText(%q)\n got %s, %v\nwant %s", text, describe(got), err, want)
	}
}

func TestVersion1KeepsItsMeaning(t *testing.T) {
	stored, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	checkParseText(t, string(stored), "..#.YB/.#GYPR/.GY##P "+
		"[RB@43 GB@1N YY@6S PR@21 GB@56 BB@2N (0,1,0,0,0,1) RG (13,0,0,0,0,2) YP BR] count-once:colored>=12&clear:R")
}

func TestEncodeText(t *testing.T) {
	for text, want := range map[string]string{
		"......": "version: 1\n......\n",
		"goal chain=2\nR...../....../G#....\npairs rb1n (1 0 0 0 0 0)": "version: 1\nR.....\n......\nG#....\npairs: RB@1N (1,0,0,0,0,0)\ngoal: chain=2\n",
		"pairs:" + strings.Repeat(" RG", 13):                           "version: 1\n......\npairs:" + strings.Repeat(" RG", 12) + "\npairs: RG\n",
	} {
		puzzle, err := link.ParseText(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, _, err := link.Encode(puzzle, link.Text); got != want || err != nil {
			t.Errorf("%q was written as %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestTitlesAreKeptAsTyped(t *testing.T) {
	for line, want := range map[string]string{
		"title: 階段積み！（１）":                "階段積み！（１）",
		"ＴＩＴＬＥ：\u3000a: b ":              "a: b",
		`title: The "GTR" // a comment`:  `The "GTR"`,
		`title: "a // b" // a comment`:   "a // b",
		`title:,"a, b",,`:                "a, b",
		`"title: a, ""b""",,`:            `a, "b"`,
		"title: https://example.com/a#b": "https://example.com/a#b",
	} {
		if got, err := link.ParseText(line + "\nR.....\nauthor: π"); err != nil || got.Title != want || got.Author != "π" {
			t.Errorf("%s: got %q by %q, %v", line, got.Title, got.Author, err)
		}
	}
}

func TestEveryPartIsOptional(t *testing.T) {
	for text, want := range map[string]string{
		"R.....\nRG....":                "R...../RG.... [] none",
		"field: R...../RG....":          "R...../RG.... [] none",
		"pairs: rbgbYYrg@3N":            "...... [RB GB YY RG@3N] none",
		"HO...h\nmoves RG[0 0 2 0 1 3]": "H#...H [RG [0,0,2,0,1,3]] none",
		"pairs: RG":                     "...... [RG] none",
		"goal: clear:all":               "...... [] clear:all",
		"field:\npairs:\ngoal:":         "...... [] none",
		"goal: none\n#....#\n\n":        "#....# [] none",
	} {
		checkParseText(t, text, want)
	}
}

func TestTextAsEditorsSaveIt(t *testing.T) {
	const clean = "G.....\nRR#...\npairs: RB@43 (0,1,0,0,0,1) GB\ngoal: chain>=3\n"
	inUTF16 := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		inUTF16 = append(inUTF16, byte(unit), byte(unit>>8))
	}
	fullWidth := strings.Map(func(r rune) rune {
		if '!' <= r && r <= '~' {
			return r - '!' + '！'
		}
		return r
	}, strings.ReplaceAll(clean, " ", "\u3000"))
	for _, text := range []string{
		clean, strings.TrimSpace(clean), strings.ToLower(clean), strings.ToUpper(clean),
		"\ufeff" + clean, string(inUTF16), fullWidth,
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "\n", "\n\n"),
		"\t" + strings.ReplaceAll(clean, "\n", " \u00a0\n\t"),
		strings.ReplaceAll(clean, "R", "R\u200b"),
		strings.ReplaceAll(clean, "...", "…"),
		"```text\n" + clean + "```\n",
		"// \xb9\xae\xc1\xa6 in CP949\n" + clean,
		"G,,,,,\nR,R,#,,,\n,,,,,\npairs:,RB@43,\"(0,1,0,0,0,1)\",GB,,\ngoal:,chain>=3,,,,\n",
		"\"G.....\"\n\"RR#...\"\n\"pairs\"\t\"RB@43 (0,1,0,0,0,1) GB\"\n\"goal: chain>=3\"\n",
	} {
		checkParseText(t, text, "G...../RR#... [RB@43 (0,1,0,0,0,1) GB] chain>=3")
		if !link.IsText(text) {
			t.Errorf("IsText(%q) = false", text)
		}
	}
}

func TestIsTextLeavesPlainBoardsAlone(t *testing.T) {
	for _, text := range []string{"", "RRGG..\n", "Field:\nRRGG..", "Input:\nRRGG..", "Goals\nRRGG..", "// goal: chain=1", "Pairs of greens\nRRGG..", "Version 1\nRRGG..", "Title: Stairs\nAuthor: me\nRRGG..", ishikawa} {
		if link.IsText(text) {
			t.Errorf("IsText(%q) = true", text)
		}
	}
}

func TestTextErrorsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "1:1: no puzzle",
		"version: 1\n// nothing":                "1:1: no puzzle",
		"version: 2\n<anything>":                `1:10: unknown version "2"`,
		"R.....\nversion: 1":                    "2:1: the version must come first",
		"// a\npairs: RG\n// b\nRR....\n..X...": "5:3: unknown cell 'X'",
		"  field: R...../RG.x..":                "1:20: unknown cell 'x'",
		"RRX...\npairs: XX":                     "1:3: unknown cell",
		"R.....\nRG...\ngoal: chain=1":          "2:6: the row has 5 cells",
		"# my puzzle\nR.....":                   "starts with pairs:, goal: or //",
		"R.....\nchain=3":                       "starts with pairs:, goal: or //",
		"R.....//G.....":                        "an empty row",
		strings.Repeat("R.....\n", 14):          "14:1: row 14",
		"R.....\nG.....\n\nB.....\nY.....":      "4:1: a second field",
		"R.....\npairs: RG\nG.....":             "3:1: expected 'pairs:' or 'goal:'",
		"R.....\nfield: G.....":                 "2:8: expected 'pairs:' or 'goal:'",
		"R.....\n rule: water":                  `2:2: unknown key "rule"`,
		"goal: chain=1\n" + ishikawa + "1":      "2:1: a link is a whole puzzle",
		"pairs: RG R#":                          `1:11: "R#" is not a pair`,
		"pairs: RGB":                            `1:8: "RGB" is not a pair`,
		"pairs: [1,0,0,0,0,0)":                  "1:8: expected a garbage drop",
		"title: a\nR.....\nTitle: b":            "3:8: line 1 has the title already",
		"title: a":                              "1:1: no puzzle",
		"pairs: RG@13":                          `1:11: "13" is not a placement`,
		"pairs: RG@":                            `1:11: "" is not a placement`,
		"pairs: RG 1N 2N":                       `1:14: "2N" follows no pair`,
		"ｐａｉｒｓ： RG (1,2)":                       "1:11: expected a garbage drop",
		"pairs: (1,0,0,0,0,0":                   "1:8: expected a garbage drop",
		"pairs: (1,,0,0,0,0,0)":                 "1:8: expected a garbage drop",
		"pairs: (1,0,0,0,0,14)":                 "1:8: a garbage drop has 0 to 13",
		"goal:  chian=1":                        `1:8: unknown goal "chian"`,
		"goal: chain=1\ngoal: clear:all":        "2:7: line 1 has a goal already",
		"goal: chain=1\npairs: \x00":            `2:8: "\x00" is not a pair`,
		strings.Repeat("pairs: RG\n", 30000):    "1:1: a puzzle text may have at most 128 KiB",
	} {
		_, err := link.ParseText(text)
		if _, typed := errors.AsType[*puyo.SyntaxError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseText(%.60q) = %v; want %s", text, err, want)
		}
	}
}
