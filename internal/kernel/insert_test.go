package kernel

import "testing"

func TestInsertRaisesOneColumn(t *testing.T) {
	var f Field
	for i := range Columns * VisibleRows {
		f.Fill(CellAt(i%Columns, i/Columns), Code(1+i%7))
	}
	for at := range Columns * Rows {
		x, y := at%Columns, at/Columns
		got := f
		got.Insert(x, y, FirstColor)
		var want Field
		for i := range Columns * Rows {
			column, row := i%Columns, i/Columns
			code := f.At(column, row)
			if column == x && row == y {
				code = FirstColor
			} else if column == x && row > y {
				code = f.At(column, row-1)
			}
			want.Fill(CellAt(column, row), code)
		}
		if got != want {
			t.Errorf("inserting at %d, %d gives %x, want %x", x, y, got, want)
		}
	}
}
