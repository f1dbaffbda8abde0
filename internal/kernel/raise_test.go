package kernel

import "testing"

func TestRaiseMakesRoomInOneColumn(t *testing.T) {
	var f Field
	for i := range Columns * (Rows - 3) {
		f.Fill(CellAt(i%Columns, i/Columns), Code(1+i%7))
	}
	for at := range Columns * (Rows - 2) {
		x, y, rows := at%Columns, at/Columns, 1+at%5%3
		got := f
		got.Fill(got.Raise(x, y, rows), FirstColor)
		var want Field
		for i := range Columns * Rows {
			column, row := i%Columns, i/Columns
			code := f.At(column, row)
			if column == x && y <= row && row < y+rows {
				code = FirstColor
			} else if column == x && row > y {
				code = f.At(column, row-rows)
			}
			want.Fill(CellAt(column, row), code)
		}
		if got != want {
			t.Errorf("raising %d, %d gives %x, want %x", x, y, got, want)
		}
	}
}
