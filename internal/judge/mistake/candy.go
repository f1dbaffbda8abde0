package mistake

import (
	"slices"

	"github.com/tilefall/tilefall/internal/message"
)

// Candy returns the known mistakes on problem 3085.
func Candy() []Mistake {
	return []Mistake{{
		ID:       "candy/region",
		Variants: candyRules{measure: largestRegion}.inAnyStyle()[:2],
		Examples: "CCC/CCC/CCP",
		Explanation: message.Text{
			English: "You measure the largest connected area of one color. Only a straight run within one row or one column counts.",
			Korean:  "같은 색으로 이어진 영역 전체의 크기를 세고 있습니다. 한 행이나 한 열에서 일직선으로 연속한 부분만 세어야 합니다.",
		},
	}, {
		ID:       "candy/no-reset",
		Variants: candyRules{scoreLine: equalPairsPlusOne}.inAnyStyle(),
		Examples: "PCZZ/PYYC/ZCPP/YZPY",
		Explanation: message.Text{
			English: "Your counter does not go back to 1 when the color changes, so separate runs in one line are added up.",
			Korean:  "색이 바뀌어도 개수를 1로 되돌리지 않아서, 한 줄에 있는 서로 다른 구간이 합쳐집니다.",
		},
	}, {
		ID:       "candy/reset-to-zero",
		Variants: candyRules{scoreLine: laterRunsShort}.inAnyStyle(),
		Examples: "PCC/ZYP/ZPP",
		Explanation: message.Text{
			English: "Your counter goes back to 0 when the color changes, so every run but the first of a line is one too short. The new candy counts: go back to 1.",
			Korean:  "색이 바뀔 때 개수를 0으로 되돌려서, 줄의 첫 구간 말고는 모두 하나씩 적게 셉니다. 새 색의 첫 사탕도 세어야 하니 1로 되돌리세요.",
		},
	}, {
		ID:       "candy/across-only",
		Variants: candyRules{measure: crossingLines, scoresAsIs: true}.exactly(),
		Examples: "CPC/ZYZ/CPC",
		Explanation: message.Text{
			English: "You only bring a candy in from the next line. A swap within a row can lengthen a run in that same row, and so can one within a column.",
			Korean:  "옆 줄에서 사탕을 가져오는 경우만 보고 있습니다. 같은 행(열) 안에서 교환해 그 행(열)이 길어지는 경우도 확인해야 합니다.",
		},
	}, {
		ID:       "candy/skip-last-column",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.column == last }}.inAnyStyle(),
		Examples: "CCP/CCZ/ZZP",
		Explanation: message.Text{
			English: "You never try the up-down swaps in the last column. Check the bounds of your loops.",
			Korean:  "마지막 열에서 위아래로 교환하는 경우를 빠뜨렸습니다. 반복문의 범위를 확인해 보세요.",
		},
	}, {
		ID:       "candy/skip-last-row",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.row == last }}.inAnyStyle(),
		Examples: "CCP/CCP/ZPZ",
		Explanation: message.Text{
			English: "You never try the left-right swaps in the last row. Check the bounds of your loops.",
			Korean:  "마지막 행에서 좌우로 교환하는 경우를 빠뜨렸습니다. 반복문의 범위를 확인해 보세요.",
		},
	}, {
		ID:       "candy/skip-both",
		Variants: candyRules{skips: func(a, _ cell, last int) bool { return a.row == last || a.column == last }}.inAnyStyle(),
		Examples: "CCP/CCP/PPC",
		Explanation: message.Text{
			English: "Both of your loops stop one short, so the swaps within the last row and within the last column are never tried.",
			Korean:  "두 반복문이 모두 한 칸 일찍 끝나서, 마지막 행 안의 교환과 마지막 열 안의 교환을 시도하지 않습니다.",
		},
	}, {
		ID:       "candy/last-run-lost",
		Variants: candyRules{scoreLine: longestRunButLast}.inAnyStyle(),
		Examples: "CCC/CCC/CCP",
		Explanation: message.Text{
			English: "You record a run only when the color changes, so the run at the end of each line is lost. Update the best length after the loop too.",
			Korean:  "색이 바뀔 때만 최댓값을 갱신해서 줄 끝에서 끝나는 구간을 놓칩니다. 반복문이 끝난 뒤에도 한 번 더 갱신하세요.",
		},
	}, {
		ID:       "candy/touched-lines",
		Variants: candyRules{measure: touchedLines}.exactly(),
		Examples: "CCC/CCC/PPP",
		Explanation: message.Text{
			English: "You recount only the rows and columns of the two swapped candies. The longest run may be one that the swap leaves alone.",
			Korean:  "교환한 두 사탕이 있는 행과 열만 다시 세고 있습니다. 교환과 상관없는 줄에 가장 긴 구간이 있을 수도 있습니다.",
		},
	}, {
		ID:       "candy/color-count",
		Variants: candyRules{scoreLine: commonestColor}.inAnyStyle(),
		Examples: "PCZZ/PYYC/ZCPP/YZPY",
		Explanation: message.Text{
			English: "You count all the candies of one color in a line. They only count when they are next to each other.",
			Korean:  "한 줄에 있는 같은 색 사탕을 모두 세고 있습니다. 서로 붙어 있는 사탕만 세어야 합니다.",
		},
	}, {
		ID:       "candy/carry",
		Variants: candyRules{measure: carriedRun}.inAnyStyle()[:2],
		Examples: "CCC/CCC/CCP",
		Explanation: message.Text{
			English: "Your counter is not set back to 1 at the start of each row and column, so a run carries over into the next line.",
			Korean:  "새 행이나 열을 시작할 때 개수를 1로 초기화하지 않아서, 앞 줄에서 세던 값이 다음 줄로 이어집니다.",
		},
	}, {
		ID:       "candy/no-undo",
		Variants: candyRules{neverUndo: true}.inAnyStyle(),
		Examples: "CCP/CPC/PCP",
		Explanation: message.Text{
			English: "You never swap the candies back, so each try starts from the board that the last one left.",
			Korean:  "교환한 사탕을 원래대로 되돌리지 않아서, 다음 교환이 이미 바뀐 보드에서 시작됩니다.",
		},
	}, {
		ID:       "candy/no-swap",
		Variants: candyRules{scoresAsIs: true, skips: func(_, _ cell, _ int) bool { return true }}.exactly(),
		Examples: "CCP/CCP/PPC",
		Explanation: message.Text{
			English: "You measure only the board as it is given. Either there is no swap, or it does not change the board that you measure.",
			Korean:  "처음 주어진 보드만 세고 있습니다. 교환을 하지 않았거나, 교환한 결과가 실제로 세는 보드에 반영되지 않습니다.",
		},
	}, {
		ID:       "candy/horizontal-swaps",
		Variants: candyRules{skips: func(a, b cell, _ int) bool { return a.row != b.row }}.inAnyStyle(),
		Examples: "CCP/CCZ/ZZP",
		Explanation: message.Text{
			English: "You only swap left and right. Candies above and below each other can be swapped too.",
			Korean:  "좌우로만 교환하고 있습니다. 위아래로 인접한 사탕도 교환할 수 있습니다.",
		},
	}, {
		ID:       "candy/vertical-swaps",
		Variants: candyRules{skips: func(a, b cell, _ int) bool { return a.row == b.row }}.inAnyStyle(),
		Examples: "CCP/CCP/ZPZ",
		Explanation: message.Text{
			English: "You only swap up and down. Candies side by side can be swapped too.",
			Korean:  "위아래로만 교환하고 있습니다. 좌우로 인접한 사탕도 교환할 수 있습니다.",
		},
	}, {
		ID:       "candy/rows-only",
		Variants: candyRules{measure: rowsOnly}.inAnyStyle()[:2],
		Examples: "CCP/CCP/CCP",
		Explanation: message.Text{
			English: "You only measure rows. A run down a column counts too.",
			Korean:  "행만 세고 있습니다. 세로로 연속한 사탕도 세어야 합니다.",
		},
	}, {
		ID:       "candy/columns-only",
		Variants: candyRules{measure: columnsOnly}.inAnyStyle()[:2],
		Examples: "CCC/CCC/PPP",
		Explanation: message.Text{
			English: "You only measure columns. A run along a row counts too.",
			Korean:  "열만 세고 있습니다. 가로로 연속한 사탕도 세어야 합니다.",
		},
	}, {
		ID: "candy/overwrite",
		Variants: slices.Concat(candyRules{copies: []bool{true, false}}.exactly(),
			candyRules{copies: []bool{true}}.exactly(), candyRules{copies: []bool{false}}.exactly()),
		Examples: "CCP/CCP/PZZ",
		Explanation: message.Text{
			English: "You copy the neighbor's color instead of exchanging the two candies, so one candy is counted in both places.",
			Korean:  "두 사탕을 맞바꾸지 않고 옆 칸의 색을 덮어써서, 사탕 하나를 두 번 세고 있습니다.",
		},
	}, {
		ID:       "candy/wrap",
		Variants: candyRules{wraps: true}.exactly(),
		Examples: "CCP/CCP/PZZ",
		Explanation: message.Text{
			English: "You swap candies on opposite edges as if they were neighbors. In Python, index -1 is the last cell and raises no error.",
			Korean:  "반대쪽 끝에 있는 사탕끼리도 교환하고 있습니다. 파이썬에서 인덱스 -1은 오류 없이 마지막 칸을 가리킵니다.",
		},
	}, {
		ID:       "candy/pairs",
		Variants: candyRules{scoreLine: func(line []byte) int { return longestRun(line) - 1 }}.exactly(),
		Examples: "CCC/CCC/CCP",
		Explanation: message.Text{
			English: "Your answer is always one too few: you count equal pairs, not candies. Start the counter at 1.",
			Korean:  "답이 항상 1 작습니다. 사탕이 아니라 같은 색 쌍의 수를 세고 있으니, 개수를 1부터 세어 보세요.",
		},
	}}
}
