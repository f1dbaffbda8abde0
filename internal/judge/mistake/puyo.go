package mistake

import "github.com/tilefall/tilefall/internal/message"

// Puyo returns the known mistakes on problem 11559.
func Puyo() []Mistake {
	const twoSteps = "R.R.../GGG.../GRR..."
	return []Mistake{{
		ID:       "puyo/per-group",
		Variants: puyoRules{perGroup: true}.exactly(),
		Examples: "R.R.../R.R.../R.R.../R.R...",
		Explanation: message.Text{
			English: "You count each group as a step. All the groups that pop at the same time make one step.",
			Korean:  "터진 그룹마다 연쇄를 하나씩 세고 있습니다. 여러 그룹이 동시에 터져도 1연쇄입니다.",
		},
	}, {
		ID:       "puyo/eager-fall",
		Variants: inEitherScan(puyoRules{eager: true}, puyoRules{eager: true, keepsMarks: true}),
		Examples: twoSteps + " BP..../BPP.../BBP... ..G.../.GY.../GGRRRR",
		Explanation: message.Text{
			English: "You let puyos fall after each group, in the middle of a scan. Pop every group first, and only then let them fall.",
			Korean:  "그룹 하나를 터뜨릴 때마다 바로 뿌요를 떨어뜨리고 있습니다. 터질 그룹을 모두 터뜨린 다음에 떨어뜨려야 합니다.",
		},
	}, {
		ID: "puyo/one-group",
		Variants: inEitherScan(puyoRules{stops: true},
			puyoRules{perGroup: true, eager: true}, puyoRules{perGroup: true, eager: true, keepsMarks: true}),
		Examples: "R.R.../R.R.../R.R.../R.R... RGGGG./RRRBY.",
		Explanation: message.Text{
			English: "You pop one group, count a step and let puyos fall before you look for the next group. Pop all the groups at once, as one step, and only then let them fall.",
			Korean:  "그룹을 하나 터뜨릴 때마다 연쇄를 세고 뿌요를 떨어뜨리고 있습니다. 터질 그룹을 한꺼번에 터뜨려 1연쇄로 센 다음에 떨어뜨려야 합니다.",
		},
	}, {
		ID:       "puyo/depth",
		Variants: puyoRules{byDepth: true}.inAnyOrder(),
		Examples: ".R..../RRR...",
		Explanation: message.Text{
			English: "You take the depth of your search for the size of the group, so a branching group such as a T does not pop. Count the cells that you visit.",
			Korean:  "탐색의 깊이를 그룹의 크기로 쓰고 있어서 ㅗ 모양처럼 갈라진 그룹이 터지지 않습니다. 방문한 칸의 수를 세어야 합니다.",
		},
	}, {
		ID:       "puyo/fall-one",
		Variants: puyoRules{fall: fallOneCell}.exactly(),
		Examples: twoSteps,
		Explanation: message.Text{
			English: "Your puyos fall only one cell after a pop. They must fall until they land on the floor or on another puyo.",
			Korean:  "뿌요가 한 칸만 떨어집니다. 바닥이나 다른 뿌요에 닿을 때까지 떨어져야 합니다.",
		},
	}, {
		ID:       "puyo/first-four",
		Variants: puyoRules{pops: firstFour}.inAnyOrder(),
		Examples: "RR..../RRR.../RRR...",
		Explanation: message.Text{
			English: "You erase only the first four puyos of a group. A larger group pops whole.",
			Korean:  "그룹에서 처음 찾은 뿌요 4개만 지우고 있습니다. 5개 이상인 그룹도 한꺼번에 모두 터집니다.",
		},
	}, {
		// Leaving the top row stuck gives the same answers: a group that it could
		// complete after a fall was whole before the fall, and has already popped.
		ID:       "puyo/top-wiped",
		Variants: puyoRules{fall: func(column []byte) { column[0] = empty; settle(column) }}.exactly(),
		Examples: "....B./....Y./....B./....B./....B./....B./....Y./....Y./....Y./....YB/....YB/....YB",
		Explanation: message.Text{
			English: "The puyos in the top row never come down: your gravity either skips them or erases them. Check that its loop reaches row 0.",
			Korean:  "맨 윗줄의 뿌요가 내려오지 않습니다. 떨어뜨릴 때 맨 윗줄을 건너뛰거나 지워 버리는 것 같으니, 반복문이 0번 행까지 도는지 확인해 보세요.",
		},
	}, {
		ID:       "puyo/top-row-scan",
		Variants: puyoRules{skipsStart: func(c cell) bool { return c.row == 0 }}.exactly(),
		Examples: "RRRR../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB../BGBG../GBGB..",
		Explanation: message.Text{
			English: "No search starts in the top row, so a group that lies wholly in it never pops. Your loop probably stops before row 0.",
			Korean:  "맨 윗줄에서는 탐색을 시작하지 않아서, 맨 윗줄에만 놓인 그룹이 터지지 않습니다. 반복문이 0번 행까지 도는지 확인해 보세요.",
		},
	}, {
		ID:       "puyo/last-column",
		Variants: puyoRules{skipsStart: func(c cell) bool { return c.column == puyoColumns-1 }}.exactly(),
		Examples: ".....R/.....R/.....R/.....R",
		Explanation: message.Text{
			English: "No search starts in the sixth column, so a group that lies wholly in it never pops. Check the bounds of your loops.",
			Korean:  "여섯 번째 열에서는 탐색을 시작하지 않아서, 그 열에만 놓인 그룹이 터지지 않습니다. 반복문의 범위를 확인해 보세요.",
		},
	}, {
		ID:       "puyo/lowest-gap",
		Variants: puyoRules{fall: closeLowestGap}.exactly(),
		Examples: ".GG.../.RR.../.GR.../GRR...",
		Explanation: message.Text{
			English: "Your gravity closes only the lowest gap of each column. One step can leave several gaps in a column.",
			Korean:  "각 열에서 가장 아래쪽 빈틈만 메우고 있습니다. 한 번의 연쇄로 한 열에 빈틈이 여러 군데 생길 수 있습니다.",
		},
	}, {
		ID:       "puyo/fall-top-down",
		Variants: puyoRules{fall: fallTopDown}.exactly(),
		Examples: "RR..../GR..../GG..../GR....",
		Explanation: message.Text{
			English: "You apply gravity in one pass from the top down, so only the lowest puyo of a stack falls. Work from the bottom up.",
			Korean:  "위에서 아래로 한 번만 훑으며 떨어뜨려서, 쌓여 있는 뿌요 중 맨 아래 것만 떨어집니다. 아래쪽부터 처리하세요.",
		},
	}, {
		ID:       "puyo/no-fall",
		Variants: puyoRules{fall: func([]byte) {}}.exactly(),
		Examples: twoSteps,
		Explanation: message.Text{
			English: "You never get past the first step. Either the puyos do not fall, or the visited marks are not cleared for the next step, or the loop runs only once.",
			Korean:  "첫 연쇄 다음으로 이어지지 않습니다. 뿌요가 떨어지지 않거나, 연쇄마다 방문 배열을 초기화하지 않거나, 반복문이 한 번만 도는 것 같습니다.",
		},
	}, {
		ID:       "puyo/leak",
		Variants: puyoRules{leaks: true}.exactly(),
		Examples: twoSteps + " PR..../PP..../RP..../RR....",
		Explanation: message.Text{
			English: "Your list of cells is not emptied after a group that is too small, so the next pop erases those puyos too.",
			Korean:  "4개가 안 되는 그룹을 본 뒤에 좌표 목록을 비우지 않아서, 다음 그룹이 터질 때 그 뿌요들까지 함께 지워집니다.",
		},
	}, {
		ID:       "puyo/exactly-four",
		Variants: puyoRules{pops: ofSize(4, 4)}.exactly(),
		Examples: "..R.../..R.../RRR...",
		Explanation: message.Text{
			English: "Only groups of exactly four pop in your program. Groups of five or more pop too.",
			Korean:  "정확히 4개인 그룹만 터뜨리고 있습니다. 5개 이상인 그룹도 터져야 합니다.",
		},
	}, {
		ID:       "puyo/five",
		Variants: puyoRules{pops: ofSize(5, puyoRows*puyoColumns)}.exactly(),
		Examples: "RR..../RR....",
		Explanation: message.Text{
			English: "A group needs five puyos to pop in your program, but four are enough. Look for > 4, or a count that leaves out the first cell.",
			Korean:  "5개 이상 모여야 터지게 되어 있습니다. 4개만 모여도 터져야 합니다. 조건이 > 4는 아닌지, 시작 칸을 빼고 세지는 않는지 확인해 보세요.",
		},
	}, {
		ID:       "puyo/three",
		Variants: puyoRules{pops: ofSize(3, puyoRows*puyoColumns)}.exactly(),
		Examples: "R...../RR....",
		Explanation: message.Text{
			English: "Groups of three pop in your program. You probably count the first cell twice: mark it as visited before the search.",
			Korean:  "3개짜리 그룹도 터지고 있습니다. 시작 칸을 두 번 세는 것 같으니, 탐색을 시작하기 전에 방문 표시를 하세요.",
		},
	}, {
		ID:       "puyo/diagonal",
		Variants: puyoRules{steps: []cell{up, down, left, right, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}.exactly(),
		Examples: ".R..../.R..../.R..../RG....",
		Explanation: message.Text{
			English: "You connect puyos diagonally. Only up, down, left and right connect.",
			Korean:  "대각선으로 닿은 뿌요도 연결하고 있습니다. 상하좌우로 닿은 뿌요만 연결됩니다.",
		},
	}, {
		ID:       "puyo/no-up",
		Variants: puyoRules{steps: []cell{down, left, right}}.exactly(),
		Examples: "..P.../P.P.../GPG.../GGG...",
		Explanation: message.Text{
			English: "Your search never goes up, so it misses part of a group shaped like a U. Check your four directions.",
			Korean:  "위쪽으로는 탐색하지 않아서 U자 모양 그룹의 일부를 놓칩니다. 네 방향이 모두 있는지 확인해 보세요.",
		},
	}, {
		ID:       "puyo/wrap",
		Variants: puyoRules{wraps: true}.exactly(),
		Examples: ".....R/.....R/R....R",
		Explanation: message.Text{
			English: "The first and the sixth column touch in your program. Check the left and right bounds of your search.",
			Korean:  "첫 번째 열과 여섯 번째 열이 이어진 것으로 처리됩니다. 탐색할 때 좌우 범위를 제대로 검사하는지 확인해 보세요.",
		},
	}, {
		ID:       "puyo/plus-one",
		Variants: puyoRules{extra: 1}.exactly(),
		Examples: "......",
		Explanation: message.Text{
			English: "Your answer is always one too many: you also count the last round, in which nothing pops.",
			Korean:  "답이 항상 1 큽니다. 아무것도 터지지 않은 마지막 회차까지 세고 있습니다.",
		},
	}}
}
