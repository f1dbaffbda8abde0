package read

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/message"
)

// withRow returns the sample field with another line, counted from 1.
func withRow(line int, row string) string {
	rows := strings.Split(sample, "\n")
	rows[line-1] = row
	return strings.Join(rows, "\n")
}

var (
	eleven   = tall(sampleField, 11)
	thirteen = tall(sampleField, 13)
)

// refused are inputs with the start of their error, and how many boards come before it.
var refused = []struct {
	mode   mode
	text   string
	err    string
	boards int
}{
	{candyMode, "", "1:1: the input is empty", 0},
	{autoMode, "\ufeff \n\n```\n```\n", "1:1: the input is empty", 0},
	{candyMode, "3\nC\x00P\n", "2:2: binary data", 0},
	{autoMode, "PK\x03\x04\x14\x00", "1:1: this is a zip file", 0},
	{candyMode, "{\\rtf1\\ansi\nCCP\\\n", "1:1: this is rich text", 0},
	{candyMode, "\xff\xfe\x00\x00C\x00\x00\x00", "1:1: binary data", 0},
	{candyMode, "2\nCP\nP\xff\n", "3:2: bytes that are not UTF-8", 0},
	{candyMode, "Output\nCP/PC\n", "2:1: a board where line 1 announces an answer", 0},
	{candyMode, "CP/PC\n예제 입력 2\n", "2:1: no board follows this title", 0},
	{candyMode, "CP/PC\nthanks\n", "2:1: unknown cell 't'", 0},

	// Bad cells, with columns in characters.
	{candyMode, "3\nCCP\nCXP\nPPC\n", "3:2: unknown cell 'X'; use C, P, Z or Y", 0},
	{candyMode, "3\nXXX\nCCP\nPPC\n", "2:1: unknown cell 'X'", 0},
	{candyMode, "3\nCCP\nhello there\nCCP\nPPC\n", "3:1: unknown cell 'h'", 0},
	{candyMode, "2\nCP\n\u200b\u3000Ｐ С\n", "3:5: unknown cell 'С'; use C, P, Z or Y (this one is U+0421)", 0},
	{candyMode, "2\nCP\nP\x1b\n", `3:2: unknown cell '\x1b'`, 0},
	{candyMode, "CP/PC/CX\n", "1:8: unknown cell 'X'", 0},
	{candyMode, sample, "1:1: unknown cell '.'", 0},
	{autoMode, withRow(12, "…RxR"), "12:3: unknown cell 'x'", 0},
	{autoMode, withRow(1, "######"), "1:1: unknown cell '#'; use R, G, B, P, Y, or . for an empty cell (garbage needs --rules tsu)", 0},
	{autoMode, "3\n" + lines(sampleBoard), "2:1: unknown cell 'C'", 0},

	// Rows of the wrong width.
	{candyMode, "3\nCCP\nCC\nPPC\n", "3:3: the row has 2 cells; expected 3", 0},
	{candyMode, "3\nC C P Z\n", "2:1: the row has 4 cells; expected 3", 0},
	{candyMode, "CP/PCZ\n", "1:6: the row has 3 cells; expected 2", 0},
	{candyMode, "CP//PC\n", "1:4: an empty row", 0},
	{autoMode, withRow(3, "....."), "3:6: the row has 5 cells; expected 6", 0},
	{autoMode, withRow(12, "RRYGG "), "12:6: the row has 5 cells", 0},
	{autoMode, withRow(12, "R,R,Y,G"), "12:1: the row has 4 cells", 0},
	{autoMode, withRow(12, ",R,R,Y,G,G,B"), "12:2: the row has 7 cells", 0},

	// Several rows on a line must not pass for one long row.
	{candyMode, "CCP CCP PPC\n", "1:1: some cells of this row stand apart", 0},
	{candyMode, `["CCP","CCP","PPC"]`, "1:1: some cells", 0},
	{candyMode, "[[C,P],[P,C]]", "1:1: more cells after the end of a row", 0},
	{candyMode, "C,P;P,C", "1:1: more cells after the end of a row", 0},
	{candyMode, "C P;P C", "1:1: two cells with no delimiter", 0},

	// Line ends that a shell has lost.
	{candyMode, `3\nCCP\nCCP\nPPC`, `1:1: unknown cell '3'; use C, P, Z or Y (this \n is two characters`, 0},
	{tsuMode, `R.....\nRRR...`, `1:7: unknown cell '\\'; use R, G, B, P, Y, # for garbage, H for hard garbage, or . for an empty cell (this \n is two`, 0},
	{candyMode, "3 CCP CCP PPC\n", "1:1: unknown cell '3'; use C, P, Z or Y (a size needs a line of its own", 0},

	// Spreadsheets.
	{candyMode, "3,,\nC,,P\n", "2:1: an empty cell", 0},
	{candyMode, "3,,\n,C,P\n", "2:1: an empty cell", 0},
	{candyMode, "3\t\t\nC\tC\t\n", "2:1: an empty cell", 0},
	{candyMode, "C,P\n,\nP,C\n", "2:1: a row of empty cells", 0},
	{candyMode, "\tC\tP\nC\tP\t\n", "2:1: the row starts in another column", 0},
	{tsuMode, "R,,,,,\nG,,G,,,,\n", "2:1: the row has 7 columns, and one above has 6", 0},
	{tsuMode, "\tR\t\t\t\t\t\n\tG\tG\tB\tB\tY\tY\n", "2:1: the row starts in another column", 0},
	{autoMode, sheet(sample+emptyRow+sample+emptyRow+sample, ","), "26:1: an empty row under puyos", 1},
	{autoMode, sheet(thirteen, ","), "13:1: 1 row left over from a block of 13; the judge's fields have 12 rows each (a spreadsheet's empty rows count", 0},

	// Headers.
	{candyMode, "0\n", "1:1: a board cannot be 0×0", 0},
	{candyMode, "-3\n" + lines(sampleBoard), "1:1: a board cannot be -3×-3", 0},
	{candyMode, "999999999\n", "1:1: a board cannot be 999999999×999999999", 0},
	{candyMode, "1 10001\n", "1:1: a board cannot be", 0},
	{candyMode, "99999999999999999999999\n", `1:1: "99999999999999999999999" is no size`, 0},
	{candyMode, "3 3 3\n" + lines(sampleBoard), `1:1: "3 3 3" is no size`, 0},
	{candyMode, "3.0\n" + lines(sampleBoard), `1:1: "3.0" is no size`, 0},
	{regionMode, "2001\n", "1:1: a board of 2001×2001 is too large for the region rule", 0},
	{candyMode, "3\n", "1:1: the header says 3 rows, but the board has 0", 0},
	{candyMode, "3\nCCP\nCCP\n3\n" + lines(sampleBoard), "1:1: the header says 3 rows, but the board has 2", 0},
	{candyMode, "2\nCP/PC/CP\n", "1:1: the header says 2 rows, but the board has 3", 0},

	// Candy boundaries.
	{candyMode, "1\n3\n" + lines(sampleBoard), "1:1: a size header with another right under it; leave out any count", 0},
	{candyMode, "3\nCCP\nCCP\nPPC\nPPC\n", "5:1: expected a size header or the end", 0},
	{candyMode, "2\nCP\nPC\n2\nCP\nPC\nCP/PC\n", "7:1: expected a size header or the end: the board above already has its 2 rows", 1},
	{candyMode, "4 2\nCP\nPC\n\nCP\nPC\n", "1:1: the header says 4 rows, but the block under it has 2", 0},
	{candyMode, "CP/PC\n2\nCP\nPC\n", "2:1: a size header, although the first board has none", 0},
	{candyMode, "CP\nPC\n2\nCP\nPC\n", "3:1: a second board", 0},
	{candyMode, "CP\nPC\n\nCP\nPC\n", "4:1: a second board", 0},
	{candyMode, "CP\n\nCP\nPC\n", "3:1: a second board", 0},
	{candyMode, "CP\n\nPC\n\n\nCP\n\nPC\n", "6:1: a second board", 0},
	{candyMode, "CP\nPC\nNext one\nCP\nPC\n", "4:1: a second board", 0},
	{candyMode, "CP/PC\nCP\n", "2:1: a second board", 0},
	{candyMode, "CP\nCP/PC\n", "2:1: a second board", 0},
	{candyMode, "CP/PC/\nCP/PC\n", "2:1: the line above ends with /", 0},

	// A bad row must not pass for a title.
	{candyMode, "3/111/122/211\n2/CP/PC\n", "1:3: unknown cell '1'", 0},
	{tsuMode, "RxxxxB\nRGGYYB\n", "1:2: unknown cell 'x'", 0},
	{tsuMode, "_ _ R R _ _\nR G G Y Y B\n", "1:1: unknown cell '_'", 0},
	{tsuMode, "R,-,-,-,-,-\nR,G,G,Y,Y,B\n", "1:3: unknown cell '-'", 0},
	{tsuMode, "______/__RR__\nR...../RRR...\n", "1:1: unknown cell '_'", 0},
	{tsuMode, "------/------\nR...../RRR...\n", "1:1: unknown cell '-'", 0},
	{tsuMode, "Rxxxxx/RRxxxx\nR...../RRR...\n", "1:2: unknown cell 'x'", 0},
	{candyMode, "XXX\nCCP\nPPC\n", "1:1: unknown cell 'X'", 0},
	{candyMode, "CCP\nXXX\nPPC\n", "2:1: unknown cell 'X'", 0},
	{candyMode, "Input: CCP\nCCP\nPPC\n", "1:1: unknown cell 'I'", 0},
	{candyMode, "C C P  the first row\nC C P\n", "1:8: unknown cell 't'", 0},
	{candyMode, "CP/PC\nAB/BA\nCP/PC\n", "2:1: unknown cell 'A'", 0},
	{candyMode, "The first one is CP/PC\nCP/PC\n", "1:1: unknown cell 'T'", 0},
	{tsuMode, "xx..xx\nRRRRGG\n", "1:1: unknown cell 'x'", 0},
	{autoMode, withRow(1, "XXXXXX"), "1:1: unknown cell 'X'", 0},
	{autoMode, sample + withRow(1, "XXXXXX") + sample + sample, "13:1: unknown cell 'X'", 1},
	{autoMode, sample + strings.Repeat("000000\n", 12) + sample, "13:1: unknown cell '0'", 0},

	{tsuMode, "R xxxxx\nRRRGGB\n", "1:3: unknown cell 'x'", 0},
	{tsuMode, "R ooooo\nRRRGGB\n", "1:1: some cells", 0},
	{tsuMode, "猫猫犬犬猫猫\nRRRGGB\n", "1:1: unknown cell '猫'", 0},
	{tsuMode, "OOOOO\nRRRGGB\n", "1:6: the row has 5 cells", 0},
	{tsuMode, "RRRGGB\nOOOOO\n", "2:6: the row has 5 cells", 0},
	{candyMode, "赤赤青\nCCP\nPPC\n", "1:1: unknown cell '赤'", 0},
	{candyMode, sampleBoard + "\n赤赤青/赤赤青/青青赤\n" + sampleBoard, "2:1: unknown cell '赤'", 0},
	{candyMode, sampleBoard + "\n赤赤青 赤赤青 青青赤\n" + sampleBoard, "2:1: unknown cell '赤'", 0},
	{candyMode, sampleBoard + "\nhttp://localhost/#v=1&game=candy&board=CCP-CCP-PPC\n" + sampleBoard, "2:1: this may be a link", 0},
	{candyMode, "the first one is C C P / C C P / P P C\n" + sampleBoard, "1:1: unknown cell 't'", 0},
	{candyMode, "AAB-AAB-BBA\n" + sampleBoard, "1:1: unknown cell 'A'", 0},
	{autoMode, strings.Repeat(strings.Repeat(":red_circle:", 6)+"\n", 12) + sample, "1:1: unknown cell ':'", 0},
	{candyMode, stairsLink + "\n" + sampleBoard, "1:1: a link to a puyo field", 0},
	{autoMode, withRow(12, "ORRRRO"), "12:1: unknown cell 'O'; use R, G, B, P, Y, or . for an empty cell (garbage needs --rules tsu)", 0},

	{tsuMode, "Roxoxo\nRGGBBY\nRBBYYG\n", "1:3: unknown cell 'x'", 0},
	{tsuMode, "Red,,,,,\nRRRGGB\n", "1:2: unknown cell 'e'", 0},
	{tsuMode, "Abcdef\nRRRGGB\n", "1:1: unknown cell 'A'; use R, G, B, P, Y, # for garbage, H for hard garbage, or . for an empty cell; this line may be a row; if it is a title, put a blank", 0},
	{tsuMode, "R.. <- top\nRRRGGB\n", "1:5: unknown cell '<'", 0},
	{tsuMode, "Roxoxo\n\nRGGBBY\n\nRBBYYG\n", "1:3: unknown cell 'x'", 0},
	{tsuMode, "RRXG..\n\nRGGBBY\nRBBYYG\n", "1:3: unknown cell 'X'", 0},
	{tsuMode, "赤\nRRRGGB\n", "1:2: the row has 1 cell", 0},
	{candyMode, "테스트\nCCP\nCCP\nPPC\n", "1:1: unknown cell '테'", 0},
	{candyMode, "2\nCP\nPC\nOutput\n2\nZY\nYZ\n", "5:1: a board where line 4 announces an answer", 0},
	{autoMode, sample + "Output:\n" + sample, "14:1: a field where line 13 announces an answer", 0},
	{autoMode, "puyop.com/s/420Aa9r9\nhj\n" + nazoLink, "2:1: this is not a link", 0},

	// Cells and titles' values need UTF-8 or UTF-16.
	{tsuMode, "\x90\xd4\x81\x45\x81\x45\x81\x45\x81\x45\x81\x45\nRRRGGB\n", "1:1: bytes that are not UTF-8; save the file as UTF-8", 0},
	{tsuMode, "\x1b$B@V!&!&!&!&!&\x1b(B\nRRRGGB", "1:1: unknown cell '\\x1b'", 0},
	{tsuMode, "title: \xe0\xdb\xe0\xe8\nRRR...\npairs: RB\n", "1:8: bytes that are not UTF-8; save the file as UTF-8", 0},
	{candyMode, "C\x00P\x00\n\x00P\x00C\x00", "1:2: binary data", 0},

	// A circle that fits as garbage and as an empty cell.
	{tsuMode, "🔵⚪⚪⚪⚪⚪\n⚪🔴🔴🔴🔴⚪\n", "1:1: ⚪ or ⚫ may be garbage or an empty cell", 0},
	{tsuMode, "🔴🔴🔴🔴⚪⚫\n", "1:1: ⚪ or ⚫ may be", 0},

	// A number is an answer only if every board has one.
	{candyMode, "2\nCP\nPC\n\n2\nCP\nPC\n\n2\n", "9:1: the header says 2 rows, but the board has 0", 1},
	{candyMode, "2\nCP\nPC\n2\n", "4:1: the header says 2 rows", 0},
	{candyMode, "2\nCP\nPC\n\n2\n赤青\n青赤\n", "6:1: unknown cell", 0},

	// Puyo boundaries.
	{tsuMode, strings.Repeat(lines(sampleField), 6), "1:1: these 12 rows have floating puyos", 0},
	{tsuMode, sample + thirteen, "25:1: 1 row left over from a block of 25; the judge's fields have 12 rows each (a Tsu input is", 1},
	{autoMode, eleven, "1:1: the field has 11 rows; the judge's has 12 (for a field of 1 to 13 rows, use --rules tsu)", 0},
	{autoMode, thirteen, "13:1: 1 row left over from a block of 13; the judge's fields have 12 rows each (for a field of 1 to 13 rows, use --rules tsu)", 0},
	{autoMode, slashed(thirteen), "1:1: the field has 13 rows", 0},
	{autoMode, sampleField, "1:1: the field has 4 rows", 0},
	{autoMode, eleven + "\n" + thirteen, "1:1: the field has 11 rows", 0},
	{autoMode, thirteen + "\n" + eleven, "13:1: 1 row left over from a block of 13", 0},
	{autoMode, eleven + "Input 2\n" + thirteen, "1:1: the field has 11 rows", 0},
	{autoMode, sample + "\n" + sample + sample + thirteen, "50:1: 1 row left over from a block of 37", 3},
	{autoMode, doubleSpaced(eleven) + "\n" + doubleSpaced(thirteen), "26:1: the blank lines don't show", 0},
	{autoMode, doubleSpaced(thirteen) + "\n" + doubleSpaced(eleven), "25:1: the blank lines don't show", 0},
	{autoMode, doubleSpaced(lines(sampleField)) + tall(sampleField, 8), "10:1: no blank line before this row", 0},
	{tsuMode, tall(sampleField, 14), "14:1: row 14 of a field that can have 13", 0},
	{tsuMode, lines(sampleField) + "\n" + lines(sampleField), "6:1: a second field seems to start here; a Tsu input is one field", 0},
	{tsuMode, lines(sampleField) + stairsLink, "5:1: a second field", 0},

	// Links and puzzle texts.
	{judgeMode, stairsLink, "1:1: a link or a puzzle text needs --rules tsu", 0},
	{judgeMode, nazoText, "1:1: a link or a puzzle text needs --rules tsu", 0},
	{autoMode, stairsLink + "\n" + stairsLink + "\nhttps://example.com/x\n", "3:1: unknown site", 1},
	{autoMode, "// " + stairsLink + "\n" + nazoLink, "1:1: a link in a comment", 0},
	{autoMode, stairsLink[:50] + "\n" + stairsLink[50:] + "\n" + nazoLink, "2:1: this is not a link", 0},
	{autoMode, stairsLink[:len(stairsLink)-2] + "\n65\n", "2:1: this is not a link", 0},
	{autoMode, stairsLink + " " + nazoLink, "1:1: the line has two different links", 0},
	{autoMode, stairsLink[:50] + " " + stairsLink[50:], "1:1: it is not clear where the link ends", 0},
	{autoMode, "Q1: " + nazoLink + "XYZ\n" + stairsLink, "1:1: ishikawa link: the goal", 0},
	{autoMode, "R...../RRGG.. or " + stairsLink, "1:1: a link, and what looks like another", 0},
	{autoMode, "Q1: https://t.co/abc\n" + stairsLink, "1:1: this may be a link", 0},
	{autoMode, stairsLink + "\nQ2: https://example.com/2\n" + stairsLink, "2:1: this may be a link", 0},
	{autoMode, "Q1: pn.html?280Oo9OPS_oGqc__v03\n" + stairsLink, "1:1: this may be a link", 0},
	{autoMode, "RRR...\npairs: RX\n", "2:8:", 0},
	{autoMode, sample + sample + "goal: chain=3\n", "25:1: a line of a puzzle text", 1},

	// Strict.
	{strictCandy, "3\r\nCCP\r\nCCP\r\nPPC\r\n", "1:2: a carriage return", 0},
	{strictCandy, "\ufeff3\n" + lines(sampleBoard), "1:1: a byte order mark", 0},
	{strictCandy, "3\nCCP\nCCP\nPPC", "4:4: no line feed after the last line", 0},
	{strictCandy, "3\n" + lines(sampleBoard) + "\n", "5:1: a blank line", 0},
	{strictCandy, "03\n" + lines(sampleBoard), "1:1: '0'", 0},
	{strictCandy, "3 3\n" + lines(sampleBoard), "1:2: a space", 0},
	{strictCandy, lines(sampleBoard), "1:1: a row with no header", 0},
	{strictCandy, "2\nCP\nPC\n", "1:1: the judge sends only N from 3 to 50", 0},
	{strictCandy, "51\n", "1:1: the judge sends only N from 3 to 50", 0},
	{strictCandy, "3\nCCC\nCCC\nCCC\n", "1:1: the board has one color", 0},
	{strictPuyo, withRow(12, "RRyGG."), "12:3: 'y'", 0},
	{strictPuyo, sample + sample + withRow(11, "R.YG.."), "34:2: this puyo floats", 1},
	{strictPuyo, slashed(sample), "1:7: '/'", 0},
	{strictPuyo, stairsLink + "\n", "1:1: 'h'", 0},
}

func TestRefused(t *testing.T) {
	for _, tt := range refused {
		if got := tt.mode.readText(tt.text); !strings.HasPrefix(got.err, tt.err) || len(got.boards) != tt.boards {
			t.Errorf("%s %q\n%v\nwant %q after %d boards", tt.mode, tt.text, got, tt.err, tt.boards)
		}
	}
}

// endless repeats a text, and counts the bytes taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.taken%len(e.text):])
	e.taken += n
	return n, nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for _, tt := range []struct {
		mode            mode
		start, repeated string
		err             string
	}{
		{candyMode, "", "C", "1:1: the line is longer than 8 MiB"},
		{strictPuyo, "", "......\r", "1:1: the line is longer than 8 MiB"},
		{autoMode, "", "\x00", "1:1: binary data"},
		{autoMode, "", "        \n", "no field in the last 1 MiB"},
		{candyMode, "2\nCP\n", "        \r", "no board in the last 1 MiB"},
		{candyMode, "", "x\nxx\n", "10001:1: no board after 10000 other lines"},
		{candyMode, "CP/PC\n", "Output\n", "no board after 10000 other lines"},
		{candyMode, "", "CP\n", "10001:1: a board cannot be 10001×2"},
		{tsuMode, "pairs: ", "RB RB\npairs: ", "a puzzle text may have at most"},
	} {
		source := &endless{text: strings.Repeat(tt.repeated, 1000)}
		got := tt.mode.read(Source{Reader: io.MultiReader(strings.NewReader(tt.start), source)})
		if !strings.Contains(got.err, tt.err) || source.taken > 20<<20 {
			t.Errorf("%s %q, then %q: error %q after %d bytes; want %q", tt.mode, tt.start, tt.repeated, got.err, source.taken, tt.err)
		}
	}
}

func TestLimitsAreKnownAsSuch(t *testing.T) {
	long := nazoLink + strings.Repeat("0", 2<<20)
	for _, tt := range []struct {
		mode       mode
		text, want string
	}{
		{candyMode, "20000\n", "read.limit-side"},
		{candyMode, "0\n", "read.no-cells"},
		{regionMode, "2001\n", "read.limit-region"},
		{autoMode, long, "link.limit-link"},
		{autoMode, "see " + long, "link.limit-link"},
		{tsuMode, "pairs:" + strings.Repeat(" RB", 50_000), "link.limit-text"},
	} {
		source := Source{Reader: strings.NewReader(tt.text)}
		_, err := FirstPuyo(source, tt.mode.puyoOptions())
		if source.Reader = strings.NewReader(tt.text); tt.mode.isCandy() {
			_, err = FirstCandy(source, CandyOptions{Rule: map[mode]candy.Rule{regionMode: candy.Region}[tt.mode]})
		}
		if got := message.Of(err).ID; got != tt.want {
			t.Errorf("%.40q: got %s, want %s", tt.text, got, tt.want)
		}
	}
}

func TestMaxCells(t *testing.T) {
	for text, want := range map[string]string{"3\n": "1:1:", "CPZ\nCPZ\nCPZ\n": "3:1:", "2\nCP\nPC\n3\n" + lines(sampleBoard): "4:1:"} {
		err := ReadCandy(Source{Reader: strings.NewReader(text)}, CandyOptions{MaxCells: 8}, func(Candy) error { return nil })
		if want += " a board of 3×3 is too large; the limit here is 8 cells"; err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestFailedReadIsNotTheEnd(t *testing.T) {
	broken := errors.New("broken")
	source := Source{Name: "in", Reader: io.MultiReader(strings.NewReader("CP\nPC\n"), iotest.ErrReader(broken))}
	if got, err := FirstCandy(source, CandyOptions{}); !errors.Is(err, broken) || err.Error() != "in: broken" {
		t.Errorf("got %v, %v; want the read's error", got, err)
	}
}
