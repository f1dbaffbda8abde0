package mistake

// Puyo returns the known mistakes on problem 11559.
func Puyo() []Mistake {
	const twoSteps = "R.R.../GGG.../GRR..."
	return []Mistake{
		{"puyo/per-group", "R.R.../R.R.../R.R.../R.R...", puyoRules{perGroup: true}.exactly()},
		{"puyo/eager-fall", twoSteps + " BP..../BPP.../BBP... ..G.../.GY.../GGRRRR",
			inEitherScan(puyoRules{eager: true}, puyoRules{eager: true, keepsMarks: true})},
		{"puyo/one-group", "R.R.../R.R.../R.R.../R.R... RGGGG./RRRBY.",
			inEitherScan(puyoRules{stops: true}, puyoRules{perGroup: true, eager: true}, puyoRules{perGroup: true, eager: true, keepsMarks: true})},
		{"puyo/depth", ".R..../RRR... GG..../RR..../RG..../RRG...", puyoRules{byDepth: true}.inAnyOrder()},
		{"puyo/fall-one", twoSteps, puyoRules{fall: fallOneCell}.exactly()},
		{"puyo/first-four", "RR..../RRR.../RRR...", puyoRules{pops: firstFour}.inAnyOrder()},
		// Leaving the top row stuck gives the same answers: a group that it could
		// complete after a fall was whole before the fall, and has already popped.
		{"puyo/top-wiped", "....B./....Y./....B./....B./....B./....B./....Y./....Y./....Y./....YB/....YB/....YB",
			puyoRules{fall: func(column []byte) { column[0] = empty; settle(column) }}.exactly()},
		{"puyo/top-row-scan", "RRRR../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB..",
			puyoRules{skipsStart: func(c cell) bool { return c.row == 0 }}.exactly()},
		{"puyo/last-column", ".....R/.....R/.....R/.....R",
			puyoRules{skipsStart: func(c cell) bool { return c.column == puyoColumns-1 }}.exactly()},
		{"puyo/lowest-gap", ".GG.../.RR.../.GR.../GRR...", puyoRules{fall: closeLowestGap}.exactly()},
		{"puyo/fall-top-down", "RR..../GR..../GG..../GR....", puyoRules{fall: fallTopDown}.exactly()},
		{"puyo/no-fall", twoSteps, puyoRules{fall: func([]byte) {}}.exactly()},
		{"puyo/leak", twoSteps + " PR..../PP..../RP..../RR....", puyoRules{leaks: true}.exactly()},
		{"puyo/exactly-four", "..R.../..R.../RRR...", puyoRules{pops: ofSize(4, 4)}.exactly()},
		{"puyo/five", "RR..../RR....", puyoRules{pops: ofSize(5, puyoRows*puyoColumns)}.exactly()},
		{"puyo/three", "R...../RR....", puyoRules{pops: ofSize(3, puyoRows*puyoColumns)}.exactly()},
		{"puyo/diagonal", ".R..../.R..../.R..../RG....",
			puyoRules{steps: []cell{up, down, left, right, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}.exactly()},
		{"puyo/no-up", "..P.../P.P.../GPG.../GGG...", puyoRules{steps: []cell{down, left, right}}.exactly()},
		{"puyo/wrap", ".....R/.....R/R....R", puyoRules{wraps: true}.exactly()},
		{"puyo/pull-down", "..P.../P.P.../GPG.../GGG... .RR.../.BB.../.BR.../RBRR../RBBR.. Y...../GG..../YG..../GG..../YY....", nil},
		{"puyo/scan-variable", ".BGG../GBBG../GGBG.. ..BGG./GGBGG./GGBBB. RRGG../RRGG.. RR..../RRGGGG RRGGGG/RRBYBY", nil},
		{"puyo/stale-marks", "G...../R...../R...../R...../RGGG..", nil},
		{"puyo/top-kept", "G...../R...../R...../R...../R...../B...../Y...../B...../Y...../B...../Y...../B.....", nil},
		{"puyo/plus-one", "......", puyoRules{extra: 1}.exactly()},
	}
}
