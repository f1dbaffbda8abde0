package mistake

import "slices"

// Candy returns the known mistakes on problem 3085.
func Candy() []Mistake {
	return []Mistake{
		{"candy/region", "CCC/CCC/CCP", candyRules{measure: largestRegion}.inAnyStyle()[:2]},
		{"candy/no-reset", "PCZZ/PYYC/ZCPP/YZPY", candyRules{scoreLine: equalPairsPlusOne}.inAnyStyle()},
		{"candy/reset-to-zero", "PCC/ZYP/ZPP", candyRules{scoreLine: laterRunsShort}.inAnyStyle()},
		{"candy/across-only", "CPC/ZYZ/CPC", candyRules{measure: crossingLines, scoresAsIs: true}.exactly()},
		{"candy/skip-last-column", "CCP/CCZ/ZZP",
			candyRules{skips: func(a, _ cell, last int) bool { return a.column == last }}.inAnyStyle()},
		{"candy/skip-last-row", "CCP/CCP/ZPZ", candyRules{skips: func(a, _ cell, last int) bool { return a.row == last }}.inAnyStyle()},
		{"candy/skip-both", "CCP/CCP/PPC",
			candyRules{skips: func(a, _ cell, last int) bool { return a.row == last || a.column == last }}.inAnyStyle()},
		{"candy/last-run-lost", "CCC/CCC/CCP", candyRules{scoreLine: longestRunButLast}.inAnyStyle()},
		{"candy/touched-lines", "CCC/CCC/PPP", candyRules{measure: touchedLines}.exactly()},
		{"candy/color-count", "PCZZ/PYYC/ZCPP/YZPY", candyRules{scoreLine: commonestColor}.inAnyStyle()},
		{"candy/carry", "CCC/CCC/CCP", candyRules{measure: carriedRun}.inAnyStyle()[:2]},
		{"candy/no-undo", "CCP/CPC/PCP", candyRules{neverUndo: true}.inAnyStyle()},
		{"candy/no-swap", "CCP/CCP/PPC",
			candyRules{scoresAsIs: true, skips: func(_, _ cell, _ int) bool { return true }}.exactly()},
		{"candy/horizontal-swaps", "CCP/CCZ/ZZP", candyRules{skips: func(a, b cell, _ int) bool { return a.row != b.row }}.inAnyStyle()},
		{"candy/vertical-swaps", "CCP/CCP/ZPZ", candyRules{skips: func(a, b cell, _ int) bool { return a.row == b.row }}.inAnyStyle()},
		{"candy/rows-only", "CCP/CCP/CCP", candyRules{measure: rowsOnly}.inAnyStyle()[:2]},
		{"candy/columns-only", "CCC/CCC/PPP", candyRules{measure: columnsOnly}.inAnyStyle()[:2]},
		{"candy/overwrite", "CCP/CCP/PZZ",
			slices.Concat(candyRules{copies: []bool{true, false}}.exactly(), candyRules{copies: []bool{true}}.exactly(), candyRules{copies: []bool{false}}.exactly())},
		{"candy/wrap", "CCP/CCP/PZZ", candyRules{wraps: true}.exactly()},
		{"candy/pairs", "CCC/CCC/CCP", candyRules{scoreLine: func(line []byte) int { return longestRun(line) - 1 }}.exactly()},
	}
}
