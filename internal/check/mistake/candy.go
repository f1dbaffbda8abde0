package mistake

import "slices"

// Candy returns the known mistakes on problem 3085.
func Candy() []Mistake {
	return []Mistake{{
		ID:       "candy/region",
		Variants: candyRules{measure: largestRegion}.inAnyStyle()[:2],
		Examples: "CCC/CCC/CCP",
	}, {
		ID:       "candy/no-reset",
		Variants: candyRules{scoreLine: equalPairsPlusOne}.inAnyStyle(),
		Examples: "PCZZ/PYYC/ZCPP/YZPY",
	}, {
		ID:       "candy/reset-to-zero",
		Variants: candyRules{scoreLine: laterRunsShort}.inAnyStyle(),
		Examples: "PCC/ZYP/ZPP",
	}, {
		ID:       "candy/across-only",
		Variants: candyRules{measure: crossingLines, scoresAsIs: true}.exactly(),
		Examples: "CPC/ZYZ/CPC",
	}, {
		ID:       "candy/skip-last-column",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.column == last }}.inAnyStyle(),
		Examples: "CCP/CCZ/ZZP",
	}, {
		ID:       "candy/skip-last-row",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.row == last }}.inAnyStyle(),
		Examples: "CCP/CCP/ZPZ",
	}, {
		ID:       "candy/skip-both",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.row == last || a.column == last }}.inAnyStyle(),
		Examples: "CCP/CCP/PPC",
	}, {
		ID:       "candy/last-run-lost",
		Variants: candyRules{scoreLine: longestRunButLast}.inAnyStyle(),
		Examples: "CCC/CCC/CCP",
	}, {
		ID:       "candy/touched-lines",
		Variants: candyRules{measure: touchedLines}.exactly(),
		Examples: "CCC/CCC/PPP",
	}, {
		ID:       "candy/color-count",
		Variants: candyRules{scoreLine: commonestColor}.inAnyStyle(),
		Examples: "PCZZ/PYYC/ZCPP/YZPY",
	}, {
		ID:       "candy/carry",
		Variants: candyRules{measure: carriedRun}.inAnyStyle()[:2],
		Examples: "CCC/CCC/CCP",
	}, {
		ID:       "candy/no-undo",
		Variants: candyRules{neverUndo: true}.inAnyStyle(),
		Examples: "CCP/CPC/PCP",
	}, {
		ID:       "candy/no-swap",
		Variants: candyRules{scoresAsIs: true, skips: func(_, _ cell, _ int) bool { return true }}.exactly(),
		Examples: "CCP/CCP/PPC",
	}, {
		ID:       "candy/horizontal-swaps",
		Variants: candyRules{skips: func(a, b cell, _ int) bool { return a.row != b.row }}.inAnyStyle(),
		Examples: "CCP/CCZ/ZZP",
	}, {
		ID:       "candy/vertical-swaps",
		Variants: candyRules{skips: func(a, b cell, _ int) bool { return a.row == b.row }}.inAnyStyle(),
		Examples: "CCP/CCP/ZPZ",
	}, {
		ID:       "candy/rows-only",
		Variants: candyRules{measure: rowsOnly}.inAnyStyle()[:2],
		Examples: "CCP/CCP/CCP",
	}, {
		ID:       "candy/columns-only",
		Variants: candyRules{measure: columnsOnly}.inAnyStyle()[:2],
		Examples: "CCC/CCC/PPP",
	}, {
		ID: "candy/overwrite",
		Variants: slices.Concat(candyRules{copies: []bool{true, false}}.exactly(),
			candyRules{copies: []bool{true}}.exactly(), candyRules{copies: []bool{false}}.exactly()),
		Examples: "CCP/CCP/PZZ",
	}, {
		ID:       "candy/wrap",
		Variants: candyRules{wraps: true}.exactly(),
		Examples: "CCP/CCP/PZZ",
	}, {
		ID:       "candy/pairs",
		Variants: candyRules{scoreLine: func(line []byte) int { return longestRun(line) - 1 }}.exactly(),
		Examples: "CCC/CCC/CCP",
	}}
}
