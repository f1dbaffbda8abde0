package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/show/scene"
)

// graph draws a column for each bar, in as many bands as the width needs.
func (t Terminal) graph(bars []scene.Bar) (lines []span) {
	const margin, numberEvery = 3, 10
	add := func(text string) { lines = append(lines, t.styled(text, plain)) }
	first := 1
	for band := range slices.Chunk(bars, max((t.Width-margin-1)/numberEvery, 1)*numberEvery) {
		top := 1
		for _, bar := range band {
			top = max(top, bar.Ready, bar.Started)
		}
		add("")
		for level := top; level >= 0; level-- {
			row := []byte(fmt.Sprintf("%*d ", margin-1, level))
			if level == 0 {
				row = []byte(strings.Repeat(" ", margin))
			}
			for _, bar := range band {
				row = append(row, barCell(bar, level))
			}
			add(string(row))
		}
		numbers := strings.Repeat(" ", margin)
		for n := 0; n < len(band); n += numberEvery {
			numbers += fmt.Sprintf("%-*d", numberEvery, first+n)
		}
		add(numbers)
		first += len(band)
	}
	return lines
}

// barCell draws the axis at level 0.
func barCell(bar scene.Bar, level int) byte {
	switch {
	case level == 0 && bar.Marked:
		return '!'
	case level == 0:
		return '-'
	case level <= bar.Ready:
		return '#'
	case level <= bar.Started:
		return '*'
	}
	return ' '
}
