package mistake

// Puyo returns the known mistakes on problem 11559.
func Puyo() []Mistake {
	const twoSteps = "R.R.../GGG.../GRR..."
	return []Mistake{{
		ID:       "puyo/per-group",
		Variants: puyoRules{perGroup: true}.exactly(),
		Examples: "R.R.../R.R.../R.R.../R.R...",
	}, {
		ID:       "puyo/eager-fall",
		Variants: inEitherScan(puyoRules{eager: true}, puyoRules{eager: true, keepsMarks: true}),
		Examples: twoSteps + " BP..../BPP.../BBP... ..G.../.GY.../GGRRRR",
	}, {
		ID: "puyo/one-group",
		Variants: inEitherScan(puyoRules{stops: true},
			puyoRules{perGroup: true, eager: true}, puyoRules{perGroup: true, eager: true, keepsMarks: true}),
		Examples: "R.R.../R.R.../R.R.../R.R... RGGGG./RRRBY.",
	}, {
		ID:       "puyo/depth",
		Variants: puyoRules{byDepth: true}.inAnyOrder(),
		Examples: ".R..../RRR...",
	}, {
		ID:       "puyo/fall-one",
		Variants: puyoRules{fall: fallOneCell}.exactly(),
		Examples: twoSteps,
	}, {
		ID:       "puyo/first-four",
		Variants: puyoRules{pops: firstFour}.inAnyOrder(),
		Examples: "RR..../RRR.../RRR...",
	}, {
		// Leaving the top row stuck gives the same answers: a group that it could
		// complete after a fall was whole before the fall, and has already popped.
		ID:       "puyo/top-wiped",
		Variants: puyoRules{fall: func(column []byte) { column[0] = empty; settle(column) }}.exactly(),
		Examples: "....B./....Y./....B./....B./....B./....B./....Y./....Y./....Y./....YB/....YB/....YB",
	}, {
		ID:       "puyo/top-row-scan",
		Variants: puyoRules{skipsStart: func(c cell) bool { return c.row == 0 }}.exactly(),
		Examples: "RRRR../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB..",
	}, {
		ID:       "puyo/last-column",
		Variants: puyoRules{skipsStart: func(c cell) bool { return c.column == puyoColumns-1 }}.exactly(),
		Examples: ".....R/.....R/.....R/.....R",
	}, {
		ID:       "puyo/lowest-gap",
		Variants: puyoRules{fall: closeLowestGap}.exactly(),
		Examples: ".GG.../.RR.../.GR.../GRR...",
	}, {
		ID:       "puyo/fall-top-down",
		Variants: puyoRules{fall: fallTopDown}.exactly(),
		Examples: "RR..../GR..../GG..../GR....",
	}, {
		ID:       "puyo/no-fall",
		Variants: puyoRules{fall: func([]byte) {}}.exactly(),
		Examples: twoSteps,
	}, {
		ID:       "puyo/leak",
		Variants: puyoRules{leaks: true}.exactly(),
		Examples: twoSteps + " PR..../PP..../RP..../RR....",
	}, {
		ID:       "puyo/exactly-four",
		Variants: puyoRules{pops: ofSize(4, 4)}.exactly(),
		Examples: "..R.../..R.../RRR...",
	}, {
		ID:       "puyo/five",
		Variants: puyoRules{pops: ofSize(5, puyoRows*puyoColumns)}.exactly(),
		Examples: "RR..../RR....",
	}, {
		ID:       "puyo/three",
		Variants: puyoRules{pops: ofSize(3, puyoRows*puyoColumns)}.exactly(),
		Examples: "R...../RR....",
	}, {
		ID:       "puyo/diagonal",
		Variants: puyoRules{steps: []cell{up, down, left, right, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}.exactly(),
		Examples: ".R..../.R..../.R..../RG....",
	}, {
		ID:       "puyo/no-up",
		Variants: puyoRules{steps: []cell{down, left, right}}.exactly(),
		Examples: "..P.../P.P.../GPG.../GGG...",
	}, {
		ID:       "puyo/wrap",
		Variants: puyoRules{wraps: true}.exactly(),
		Examples: ".....R/.....R/R....R",
	}, {
		ID:       "puyo/plus-one",
		Variants: puyoRules{extra: 1}.exactly(),
		Examples: "......",
	}}
}
