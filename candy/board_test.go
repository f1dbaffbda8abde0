package candy_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/candy"
)

func TestZeroBoard(t *testing.T) {
	var board candy.Board
	if board.BestLine() != 0 || board.BestRegion() != 0 || board.HasSwap() || board.At(0, 0) != candy.NoColor ||
		board.String() != "" || board.Row(0) != "" || board.Clone().Rows() != 0 {
		t.Error("the zero Board is not empty")
	}
	if board.Set(0, 0, candy.Red) == nil || board.SetRow(0, nil) == nil || board.AppendRow(nil) == nil {
		t.Error("the zero Board took a cell")
	}
	for _, rule := range rules {
		if got := board.Best(rule); !reflect.DeepEqual(got, candy.Result{}) {
			t.Errorf("Best(%v) = %+v", rule, got)
		}
		if _, err := board.Try(rule, candy.Swap{B: candy.Pos{Column: 1}}); err == nil {
			t.Errorf("Try(%v) succeeded", rule)
		}
		for swap := range board.Swaps(rule) {
			t.Errorf("Swaps(%v) gave %v", rule, swap)
		}
	}
}

func TestSizeLimits(t *testing.T) {
	tests := []struct {
		rows, columns int
		line, region  bool
	}{
		{1, 1, true, true}, {2000, 2000, true, true}, {400, 10_000, true, true}, {2000, 2001, true, false},
		{0, 1, false, false}, {1, -1, false, false}, {10_001, 1, false, false}, {1 << 30, 1 << 30, false, false},
	}
	for _, tt := range tests {
		_, err := candy.New(tt.rows, tt.columns)
		line, region := candy.Line.CheckSize(tt.rows, tt.columns), candy.Region.CheckSize(tt.rows, tt.columns)
		if (err == nil) != tt.line || (line == nil) != tt.line || (region == nil) != tt.region {
			t.Errorf("%+v: New says %v; Line, %v; Region, %v", tt, err, line, region)
		}
	}

	var wide candy.Board
	tall := boardOf(t, strings.Split(strings.Repeat("C", candy.MaxSide), ""))
	if wide.AppendRow([]byte(strings.Repeat("C", candy.MaxSide+1))) == nil || tall.AppendRow([]byte("C")) == nil {
		t.Error("AppendRow went past MaxSide")
	}
}

func TestSetRowTakesOnlyCandies(t *testing.T) {
	for _, width := range []int{1, 8, 63, 64, 65, 137} {
		good := uniformRows(1, 1, width, 4)
		board := boardOf(t, good)
		for column := range width {
			letters := []byte(good[0])
			for letter := range 256 {
				letters[column] = byte(letter)
				err := board.SetRow(0, letters)
				color, ok := candy.ParseColor(rune(letter))
				if ok != strings.ContainsRune("CPZYcpzy", rune(letter)) || ok && !strings.EqualFold(color.String(), string(rune(letter))) {
					t.Fatalf("ParseColor(%q) = %v, %v", rune(letter), color, ok)
				}
				ok = ok && letter < 'a' // SetRow takes upper case only
				if ok && (err != nil || board.Row(0) != string(letters) || board.At(0, column) != color) {
					t.Fatalf("%q became %v (%v)", letters, board, err)
				}
				if bad, isSyntax := errors.AsType[*candy.SyntaxError](err); !ok && (!isSyntax || bad.Column != column+1) {
					t.Fatalf("%q gave %v, want an error in column %d", letters, err, column+1)
				}
			}
		}
	}
}

func TestBadRowsAndCellsChangeNothing(t *testing.T) {
	board := boardOf(t, []string{"CPZ"})
	for want, err := range map[string]error{
		"2:3: the row is 2 wide; expected 3":          board.AppendRow([]byte("CC")),
		"2:4: the row is 4 wide; expected 3":          board.AppendRow([]byte("CCCC")),
		"2:2: unknown candy '가'; use C, P, Z or Y":    board.AppendRow([]byte("C가C")),
		`2:1: unknown candy '\x1b'; use C, P, Z or Y`: board.AppendRow([]byte("\x1bCC")),
		"row 1 is outside the 1×3 board":              board.SetRow(1, []byte("CCC")),
		"cell {0 3} is outside the 1×3 board":         board.Set(0, 3, candy.Red),
		`"." is not the color of a candy`:             board.Set(0, 0, candy.NoColor),
		`"Color(9)" is not the color of a candy`:      board.Set(0, 0, 9),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if board.String() != "CPZ" {
		t.Errorf("the board became %v", board)
	}
}

func TestCloneGrowsApart(t *testing.T) {
	first := boardOf(t, []string{"CC", "PP", "ZZ"})
	second := first.Clone()
	if err := errors.Join(first.AppendRow([]byte("YY")), second.AppendRow([]byte("CP"))); err != nil {
		t.Fatal(err)
	}
	if first.String() != "CC/PP/ZZ/YY" || second.String() != "CC/PP/ZZ/CP" {
		t.Errorf("got %v and %v", first, second)
	}
}

func TestSwapped(t *testing.T) {
	board := boardOf(t, []string{"CCP", "ZYP"})
	for _, tt := range []struct {
		a, b candy.Pos
		want string
	}{
		{candy.Pos{Row: 0, Column: 1}, candy.Pos{Row: 0, Column: 2}, "CPC/ZYP"},
		{candy.Pos{Row: 1, Column: 0}, candy.Pos{Row: 0, Column: 0}, "ZCP/CYP"},
		{candy.Pos{Row: 0, Column: 0}, candy.Pos{Row: 0, Column: 1}, "both cells are C"},
		{candy.Pos{Row: 0, Column: 0}, candy.Pos{Row: 1, Column: 1}, "share a side"},
		{candy.Pos{Row: 0, Column: 2}, candy.Pos{Row: 1, Column: 0}, "share a side"},
		{candy.Pos{Row: 1, Column: 1}, candy.Pos{Row: 1, Column: 1}, "share a side"},
		{candy.Pos{Row: 0, Column: 2}, candy.Pos{Row: 0, Column: 3}, "inside the 2×3 board"},
		{candy.Pos{Row: -1, Column: 0}, candy.Pos{Row: 0, Column: 0}, "inside the 2×3 board"},
	} {
		after, err := board.Swapped(candy.Swap{A: tt.a, B: tt.b})
		got := after.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasSuffix(got, tt.want) || board.String() != "CCP/ZYP" {
			t.Errorf("swapping %v and %v gave %q and left %v, want %q", tt.a, tt.b, got, board, tt.want)
		}
	}
}

func TestRuleNames(t *testing.T) {
	for _, rule := range rules {
		if got, err := candy.ParseRule(rule.String()); got != rule || err != nil {
			t.Errorf("ParseRule(%q) = %v, %v", rule, got, err)
		}
	}
	if _, err := candy.ParseRule(candy.Rule(2).String()); err == nil {
		t.Error("a third rule was accepted")
	}
	if _, err := boardOf(t, []string{"CP"}).Try(2, candy.Swap{B: candy.Pos{Column: 1}}); err == nil {
		t.Error("Try accepted a third rule")
	}
}

func FuzzBoard(f *testing.F) {
	f.Add(uint8(3), []byte("CCPCCPPPC"))
	f.Add(uint8(1), []byte("YCCCC"))
	f.Add(uint8(66), []byte(strings.Repeat("CCCCCCPZCCY", 12)))
	f.Fuzz(func(t *testing.T, width uint8, cells []byte) {
		if width == 0 || len(cells) < int(width) || len(cells) > 200 {
			t.Skip()
		}
		rows := drawRows(len(cells)/int(width), int(width), func(row, column int) byte {
			return "PYZC"[cells[row*int(width)+column]&3]
		})
		for _, rule := range rules {
			checkBoard(t, rows, rule, len(cells) < 40)
		}
	})
}
