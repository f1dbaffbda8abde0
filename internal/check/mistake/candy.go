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
		{"candy/first-run", "PCC/ZYP/ZPP ZCYC/YPZZ/YPZP/CPPP", slices.Concat(
			candyRules{scoreLine: firstRun}.inAnyStyle(),
			// A program that records a run only as it grows has nothing for a single candy.
			candyRules{scoreLine: func(line []byte) int { return firstRun(line) * min(firstRun(line)-1, 1) }}.inAnyStyle())},
		{"candy/last-run", "PPZ/PYZ/CCP CPYZ/YZCP/PCCZ/ZYZP", candyRules{scoreLine: lastRun}.inAnyStyle()},
		{"candy/skip-first", "ZPZ/CCP/CCP ZCC/PCC/ZPP", slices.Concat(
			candyRules{skips: func(_, b cell, _ int) bool { return b.row == 0 }}.inAnyStyle(),
			candyRules{skips: func(_, b cell, _ int) bool { return b.column == 0 }}.inAnyStyle(),
			candyRules{skips: func(_, b cell, _ int) bool { return b.row == 0 || b.column == 0 }}.inAnyStyle())},
		{"candy/transposed", "CCP/CCP/PZZ", nil},
		{"candy/pairs", "CCC/CCC/CCP", candyRules{scoreLine: func(line []byte) int { return longestRun(line) - 1 }}.exactly()},
	}
}
