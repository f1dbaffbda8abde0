package read

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

func apart(before, between, after string, blank bool) func(string) string {
	return func(row string) string {
		if row[0] >= '0' && row[0] <= '9' {
			return before + row + strings.Repeat(between, 2) + after // a padded header
		}
		row = before + strings.Join(strings.Split(row, ""), between) + after
		if blank {
			return strings.ReplaceAll(row, ".", "")
		}
		return row
	}
}

func around(before, after string) func(string) string {
	return func(row string) string { return before + row + after }
}

func eachLine(form func(string) string) func(string) string {
	return func(text string) (out string) {
		for row := range strings.FieldsSeq(text) {
			out += form(row) + "\n"
		}
		return out
	}
}

// rowForms are ways to write one line.
var rowForms = map[string]func(string) string{
	"clean":              around("", ""),
	"trailing blank":     around("", " "),
	"lower case":         strings.ToLower,
	"indented":           around("    ", "  "),
	"tab indented":       around("\t\t", "\t"),
	"no-break spaces":    around("\u00a0\u00a0", "\u00a0"),
	"wide spaces":        around("\u3000", "\u3000"),
	"zero width":         apart("\ufeff", "\u200b", "\u200d", false),
	"full width":         width.Widen.String,
	"ellipsis":           func(row string) string { return strings.ReplaceAll(row, "...", "…") },
	"quoted":             around(`"`, `"`),
	"list of strings":    around("  '", "',"),
	"curly quotes":       around("“", "”"),
	"one spreadsheet":    around("", ",,"),
	"spaces":             apart("", " ", "", false),
	"tabs":               apart("", "\t", "", true),
	"indented tabs":      apart("\t", "\t", "", false),
	"commas":             apart("", ",", "", true),
	"commas and dots":    apart("", ", ", "", false),
	"commas and spaces":  apart("", ", ", "", true),
	"semicolons":         apart("", ";", "", true),
	"trailing delimiter": apart("", ",", ",", true),
	"all quoted":         apart(`"`, `","`, `"`, true),
	"list of letters":    apart("['", "', '", "'],", false),
}

// boardForms are ways to write the lines of one board.
var boardForms = map[string]func(string) string{
	"tight":         around("", ""),
	"blanks around": around("\n \n", "\n\t\n"),
	"double spaced": doubleSpaced,
	"blog":          func(text string) string { return strings.ReplaceAll(text, "\n", "\n\u200b\n") + "\n" },
	"fenced":        around("```text\n", "```\n"),
	"fenced code":   around("```cpp\n", "```\n"),
	"tilde fenced":  around("~~~\n", "~~~\n"),
	"one line":      slashed,
	"titled":        around("Input:\n", ""),
	"heading":       around("### Sample 1\n\n", "\n"),
	"judge's page":  around("예제 입력 1 복사\n", "예제 출력 1 복사\n3\n"),
}

func encode(e encoding.Encoding) func(string) (string, error) { return e.NewEncoder().String }

func replace(old, with string) func(string) (string, error) {
	return func(text string) (string, error) { return strings.ReplaceAll(text, old, with), nil }
}

// fileForms are ways to save a text. Not every one can hold every character.
var fileForms = map[string]func(string) (string, error){
	"LF":              replace("", ""),
	"CRLF":            replace("\n", "\r\n"),
	"CR":              replace("\n", "\r"),
	"no last newline": func(text string) (string, error) { return strings.TrimSuffix(text, "\n"), nil },
	"BOM":             encode(unicode.UTF8BOM),
	"UTF-16LE":        encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":        encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
}

func TestEveryFormReadsAsTheCleanFile(t *testing.T) {
	const other, tsu = "B...../PG...R", ".GR.../#GB.RR/#G#B##"
	inputs := []struct {
		mode        mode
		texts, want []string
	}{
		{candyMode, []string{"3\n" + lines(sampleBoard), "4\nPPPP\nCYZY\nCCPY\nPPCC\n"}, []string{sampleBoard, "PPPP/CYZY/CCPY/PPCC"}},
		{candyMode, []string{"ZYCP\nCCPZ\n"}, []string{"ZYCP/CCPZ"}},
		{autoMode, []string{tall(sampleField, 12), tall(other, 12)}, []string{sampleField, other}},
		{tsuMode, []string{tall(tsu, 5)}, []string{tsu}},
	}
	for _, in := range inputs {
		for rowName, rowForm := range rowForms {
			for boardName, boardForm := range boardForms {
				var text string
				for _, board := range in.texts {
					text += boardForm(eachLine(rowForm)(board))
				}
				if boardName == "one line" && !in.mode.isCandy() && !strings.ContainsAny(text, ".…．") {
					continue // a spreadsheet has no slashes
				}
				for fileName, fileForm := range fileForms {
					saved, err := fileForm(text)
					if err != nil {
						continue
					}
					if got := in.mode.readText(saved); got.err != "" || !slices.Equal(got.boards, in.want) {
						t.Errorf("%s, %s, %s, %s:\n%s\n%v", in.mode, rowName, boardName, fileName, text, got)
						break
					}
				}
			}
		}
	}
}

const (
	stairsLink = "https://puyonexus.com/chainsim/?chain=47650054765054765554765"
	stairs     = ".RGYB./.BRGYB/.BRGYB/BBRGYB [] none"
	nazoLink   = "ishikawapuyo.net/simu/pn.html?280Oo9OPS_oGqc__v03"
	nazoPuzzle = ".GR.../#GB.RR/#G#B## [RB@43 GB@12] chain>=3"
	nazoText   = ".GR...\n#GB.RR\n#G#B##\npairs: RB@43 GB@12\ngoal: chain>=3\n"
)

var sample = tall(sampleField, 12)

// table writes rows as a Markdown table, the first as its head.
func table(text string) string {
	return strings.Replace(eachLine(apart("| ", " | ", " |", true))(text), "\n", "\n|---|---|---|---|---|---|\n", 1)
}

// accepted are inputs with their boards, and the start of each notice.
var accepted = []struct {
	mode    mode
	text    string
	boards  string // joined by "|"
	notices []string
}{
	{candyMode, "2 3\nCCP\nPZY\n1 1\nC\n", "CCP/PZY|C", []string{"warning 4: the board has one color"}},
	{candyMode, "3 1\nC\nP\nZ", "C/P/Z", nil},
	{candyMode, "2,3,\nC,C,P\nP,Z,Y\n", "CCP/PZY", nil},
	{candyMode, "3\nCCP/CCP/PPC\n2/CP/PC\n", sampleBoard + "|CP/PC", nil},
	{candyMode, "CCP/CCP/PPC\n\nCP / PC/\n", sampleBoard + "|CP/PC", nil},
	{candyMode, "3\n\nCCP\nCCP\nPPC\n", sampleBoard, nil},
	{candyMode, "3\n\nCCP\n\n\nCCP\n\nPPC\n", sampleBoard, nil},
	{candyMode, "3,,\nC,C,P\nC,C,P\nP,P,C\n,,\n,,\n", sampleBoard, nil},
	{candyMode, "[\n  \"CCP\",\n  \"CCP\",\n  \"PPC\"\n]\n", sampleBoard, nil},
	{candyMode, "```CCP\nCCP\nPPC```\n", sampleBoard, nil},
	{candyMode, "3\r\nCCP\r\nCCP\r\nPPC\r\n\x1a", sampleBoard, nil},
	{candyMode, "sep=,\n2,\nC,P\nP,C\n", "CP/PC", []string{"note 1: skipped the title"}},
	{candyMode, "3x3\n" + lines(sampleBoard), sampleBoard, []string{"note 1: skipped the title"}},
	{candyMode, "1.\nCP\nPC\n", "CP/PC", []string{"note 1: skipped the title"}},
	{candyMode, "테스트\n\nCCP\nCCP\nPPC\n", sampleBoard, []string{`note 1: skipped the title "테스트"`}},
	{candyMode, "XXX\n\nCCP\nCCP\nPPC\n", sampleBoard, []string{"note 1: skipped the title"}},
	{candyMode, "Candy 2024/01/02\n3\nCCP\nCCP\nPPC\n", sampleBoard, []string{"note 1: skipped the title"}},
	{candyMode, "\x1b[2J\nCP/PC\n", "CP/PC", []string{`note 1: skipped the title "\x1b[2J"`}},
	{candyMode, "CP/PC\nOutput:\n2\nZY/YZ\n", "CP/PC|ZY/YZ", []string{"note 2:", "note 3:"}},
	{candyMode, "Output of my generator\nCP/PC\n", "CP/PC", []string{"note 1: skipped the title"}},
	{candyMode, "입력\n첫째 줄에 N이 주어진다.\n출력\n첫째 줄에 출력한다.\n예제 입력 1\n2\nCP\nPC\n예제 출력 1\n2\n힌트\n", "CP/PC",
		[]string{"note 1:", "note 2:", "note 3:", "note 10:", "note 4 more"}},
	{candyMode, strings.Repeat("CC/CC\n", 5), "CC/CC" + strings.Repeat("|CC/CC", 4),
		[]string{"warning 1:", "warning 2:", "warning 3:", "warning 2 more boards of one color"}},
	{strictCandy, "3\n" + lines(sampleBoard) + "3\n" + lines(sampleBoard), sampleBoard + "|" + sampleBoard, nil},

	{autoMode, sample + sample + "\n\n" + slashed(sample) + sample, sampleField + strings.Repeat("|"+sampleField, 3), nil},
	{autoMode, tall("R...../......", 12), "R...../......", []string{"warning 1: the field has floating puyos"}},
	{autoMode, strings.Replace(doubleSpaced(sample), "\n\n", "\n\n\n", 3), sampleField, nil},
	{autoMode, "Puyo\n" + sample + "123456\n" + sample, sampleField + "|" + sampleField, []string{"note 1:", "note 14:"}},
	{autoMode, "https://www.acmicpc.net/problem/11559\n" + sample, sampleField, []string{"note 1:"}},
	{autoMode, "puyo\nfield1\n" + sample + sample, sampleField + "|" + sampleField, []string{"note 1:", "note 2:"}},
	{autoMode, "Field:\n" + sample, sampleField, []string{"note 1:"}},
	{autoMode, sheet(sample+emptyRow+emptyRow, ","), sampleField, nil},
	{strictPuyo, sample + sample, sampleField + "|" + sampleField, nil},

	{tsuMode, "RRRR..", "RRRR..", nil},
	{tsuMode, "Stairs\n\nRRRR..", "RRRR..", []string{"note 1:"}},
	{tsuMode, "######\n######\n", "######/######", nil},
	{tsuMode, "R#....\n" + strings.Repeat("GB....\n", 12), "R#...." + strings.Repeat("/GB....", 12), nil},
	{tsuMode, "R.....\n......\n.G....\n", "RG....", []string{"warning 1: the field has floating puyos, which fall first"}},
	{tsuMode, "R...../G.....\n" + stairsLink + "\n....../B.....\n", "R...../G.....|" + stairs + "|B.....", nil},

	{autoMode, stairsLink + "\r\n\r\n" + nazoLink, stairs + "|" + nazoPuzzle, nil},
	{autoMode, "My puzzle\n  \"" + nazoLink + "\",,\n", nazoPuzzle, []string{"note 1:"}},
	{autoMode, "https%3A%2F%2Fishikawapuyo.net%2Fsimu%2Fpn.html%3F280Oo9OPS_oGqc__v03", nazoPuzzle, nil},
	{autoMode, sample + stairsLink + "\n" + sample, sampleField + "|" + stairs + "|" + sampleField, nil},
	{autoMode, "// from a friend\n" + nazoText, nazoPuzzle, nil},
	{tsuMode, "\ufeff" + nazoText, nazoPuzzle, nil},
	{tsuMode, "pairs: RB\nRRR...\n", "RRR... [RB] none", nil},
	{autoMode, sample + "goal: chain=3\n", sampleField + " [] chain=3", nil},
	{autoMode, "version: 1\n" + sample, sampleField + " [] none", nil},
	{autoMode, "Title: Stairs\n" + sample, sampleField, []string{"note 1: skipped the title"}},
	{autoMode, nazoLink + "&utm_source=acmicpc.net/board\n" + stairsLink, nazoPuzzle + "|" + stairs, nil},
	{autoMode, "43 12\t" + nazoLink + "\n1 solution: the answer is unique\n", nazoPuzzle, []string{"note 1: read the link", "note 2: skipped"}},
	{autoMode, `<a href="https://` + nazoLink + `">` + nazoLink[:35] + "…</a>", nazoPuzzle, []string{"note 1: read the link"}},

	// Other ways to write cells.
	{tsuMode, "ORRRRO/OOOOOO", "#RRRR#/######", nil},
	{tsuMode, "hRRRRo\nHOOOOO\n", "HRRRR#/H#####", nil},
	{tsuMode, "赤・・・・・\nRRRGGB\n", "R...../RRRGGB", nil},
	{tsuMode, "🔴⬜⬜⬜⬜⬜\n⚪🔴🟢🔵🟡🟣\n", "R...../#RGBYP", nil},
	{tsuMode, "🔴⚪⚪⚪⚪⚪\n🔴🔴🟢🔵🟡⚪\n", "R...../RRGBY.", nil},
	{tsuMode, "🔴⚫⚫⚫⚫⚫\n⚪🔴🟢🔵🟡⚪\n", "R...../#RGBY#", nil},
	{tsuMode, "🔴⚪⚪⚪⚪⚪\n⚫🔴🟢🔵🟡⚪\n", "R...../#RGBY.", nil},
	{autoMode, strings.Repeat("⚪⚪⚪⚪⚪⚪\n", 11) + "🔴🔴🟢🔵🟡⚪\n", "RRGBY.", nil},
	{candyMode, "🔴🔴🔵\n🟢🟡🔵\n", "CCP/ZYP", nil},
	{tsuMode, "赤,,,,,\nRRRGGB\n", "R...../RRRGGB", nil},

	// A title may be in any encoding.
	{tsuMode, "\x96\xe2\x91\xe8\nRRG...\n", "RRG...", []string{"note 1: skipped the title"}},
	{tsuMode, "// \x96\xe2\x91\xe8\nRRG...\ngoal: chain=1", "RRG... [] chain=1", nil},
	{candyMode, "\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n2\nCP\nPC\n\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\n2\n", "CP/PC", []string{"note 1:", "note 5:", "note 6:"}},
	{autoMode, "\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n" + sample + "\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\n3\n", sampleField, []string{"note 1:", "note 14:", "note 15:"}},
	{autoMode, "ishikawapuyo.net/simu/pn.html?1_o1__u015", ".....R [RB] chain=1", []string{`warning 1: left out "5"`}},

	// Tables and code.
	{candyMode, "| C | C | P |\n|---|:-:|---|\n| C | C | P |\n| P | P | C |\n", sampleBoard, nil},
	{candyMode, "| | | |\n|-|-|-|\n|C|C|P|\n|C|C|P|\n|P|P|C|\n", sampleBoard, nil},
	{candyMode, "|1|2|3|\n|-|-|-|\n|C|C|P|\n|C|C|P|\n|P|P|C|\n", sampleBoard, nil},
	{tsuMode, "|a|b|c|d|e|f|\n|-|-|-|-|-|-|\n| |R| | | | |\n|G|R|.|.|.|#|\n", ".R..../GR...#", nil},
	{autoMode, table(sample), sampleField, nil},
	{autoMode, table(thirteen) + "\n" + table(sample), sampleField + "|" + sampleField, nil},
	{tsuMode, "|.R....|\n|GR...#|\n", ".R..../GR...#", nil},
	{autoMode, "board = [" + eachLine(around(`"`, `",`))(sample) + "]\n", sampleField, nil},
	{candyMode, "String[] board = {\"CCP\",\n\"CCP\",\n\"PPC\"};\n", sampleBoard, nil},
	{candyMode, "\"board\": [['C','P'],\n['P','C']]\n", "CP/PC", nil},
	{tsuMode, ",R,R,R,,,\n,G,G,B,,,\n", ".RRR../.GGB..", []string{"note 1: read the spreadsheet's columns A to F"}},
	{tsuMode, ",R,R,R,,,\nG,G,G,B,,,\n", ".RRR../GGGB..", nil},

	// Answers, as forums post them.
	{candyMode, "3\n" + lines(sampleBoard) + "답: 3\n", sampleBoard, []string{`note 5: skipped "답: 3"`}},
	{candyMode, "3\n" + lines(sampleBoard) + "\n3\n\n2\nCP\nPC\n\n2\n", sampleBoard + "|CP/PC", []string{`note 6: skipped "3"`, "note 12:"}},
	{candyMode, lines(sampleBoard) + "\n3\n", sampleBoard, []string{"note 5:"}},
	{candyMode, "3\n" + lines(sampleBoard) + "정답\n3\n", sampleBoard, []string{"note 5:", "note 6:"}},
	{autoMode, sample + "\n3\n", sampleField, []string{"note 14:"}},
	{tsuMode, lines(sampleField) + "答え：3連鎖\n", sampleField, []string{"note 5:"}},

	// What gen puyo writes.
	{tsuMode, sample + tall("#RRRRH", 12) + "\n" + sample, sampleField + "|#RRRRH|" + sampleField, nil},
}

func TestAccepted(t *testing.T) {
	for _, tt := range accepted {
		got := tt.mode.readText(tt.text)
		if got.err != "" || strings.Join(got.boards, "|") != tt.boards || !slices.EqualFunc(got.notices, tt.notices, strings.HasPrefix) {
			t.Errorf("%s %q\n%v\nwant %q with %q", tt.mode, tt.text, got, tt.boards, tt.notices)
		}
	}
}

func TestBoardsKnowTheirLines(t *testing.T) {
	for _, tt := range []struct {
		mode       mode
		text, want string
	}{
		{candyMode, "Input:\n\n2\nCP\nPC\n\n2\nCP\nPC\n1 2/CP\n", "[3 7 10]"},
		{autoMode, sample + sample + "\r\n" + sample + slashed(sample) + stairsLink, "[1 13 26 38 39]"},
	} {
		if got := tt.mode.readText(tt.text); fmt.Sprint(got.lines) != tt.want {
			t.Errorf("%q\n%v\nwant lines %s", tt.text, got, tt.want)
		}
	}
}
