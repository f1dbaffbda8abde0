package scene

import (
	"slices"
	"testing"
)

func TestCropAxis(t *testing.T) {
	for _, c := range []struct {
		name     string
		n, limit int
		anchors  []int
		winning  extent
		want     []int
	}{
		{"all fits", 5, 5, []int{0}, extent{0, 0}, []int{1, 2, 3, 4, 5}},
		{"a margin", 50, 20, []int{20}, extent{20, 21}, []int{18, 19, 20, 21, 22, 23, 24, 25}},
		{"the line before the margin", 50, 6, []int{20}, extent{20, 25}, []int{21, 22, 23, 24, 25, 26}},
		{"both ends of a long line", 900, 11, []int{500, 100, 800}, extent{100, 800}, []int{100, 101, 102, Gap, 500, 501, 502, Gap, 800, 801, 802}},
		{"no gap of one", 50, 3, []int{10, 12}, extent{10, 10}, []int{11, 12, 13}},
	} {
		if got := cropAxis(c.n, c.limit, c.anchors, c.winning); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
