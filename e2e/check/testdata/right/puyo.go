// Spreads the smallest label through each group until nothing changes.
package main

import (
	"fmt"
	"strings"
)

func main() {
	var columns [6]string // from the floor up
	for i := 0; i < 12; i++ {
		var row string
		fmt.Scan(&row)
		for x := range columns {
			columns[x] = strings.Trim(row[x:x+1], ".") + columns[x]
		}
	}
	for chain := 0; ; chain++ {
		label, size := map[[2]int]int{}, map[int]int{}
		for x, column := range columns {
			for y := range column {
				label[[2]int{x, y}] = x*12 + y
			}
		}
		for changed := true; changed; {
			changed = false
			for p := range label {
				for _, q := range [][2]int{{p[0] + 1, p[1]}, {p[0] - 1, p[1]}, {p[0], p[1] + 1}, {p[0], p[1] - 1}} {
					if l, ok := label[q]; ok && l < label[p] && columns[q[0]][q[1]] == columns[p[0]][p[1]] {
						label[p], changed = l, true
					}
				}
			}
		}
		for _, l := range label {
			size[l]++
		}
		var next [6]string
		for x, column := range columns {
			for y := range column {
				if size[label[[2]int{x, y}]] < 4 {
					next[x] += column[y : y+1]
				}
			}
		}
		if next == columns {
			fmt.Println(chain)
			return
		}
		columns = next
	}
}
