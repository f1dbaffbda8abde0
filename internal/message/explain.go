package message

// A Unit counts something. English tells one from many; Korean does not.
type Unit struct{ One, Many, Korean string }

// For returns the text that suits a count.
func (u Unit) For(n int) Text {
	if n == 1 {
		return Text{u.One, u.Korean}
	}
	return Text{u.Many, u.Korean}
}

// What explanations count.
var (
	UnitSteps  = Unit{"%d step", "%d steps", "%d연쇄"}
	UnitPuyos  = Unit{"%d puyo", "%d puyos", "뿌요 %d개"}
	UnitMoves  = Unit{"%d move", "%d moves", "%d수"}
	UnitPoints = Unit{"%d point", "%d points", "%d점"}
	UnitColors = Unit{"%d color", "%d colors", "%d가지 색"}
	UnitGroups = Unit{"%d group", "%d groups", "%d곳"}
)

// Explanations of a candy board. The names of C, P, Z and Y all end in a vowel
// in Korean, so the same particles follow each.
var (
	ExplainBefore     = Text{"Before", "바꾸기 전"}
	ExplainAfter      = Text{"After", "바꾼 후"}
	ExplainBoard      = Text{"Board", "보드"}
	ExplainCandy      = Text{"%c at row\u00a0%d, column\u00a0%d", "%[2]d행 %[3]d열의 %[1]c"}
	ExplainSwapMakes  = Text{"Swapping %s with %s makes %s.", "%s와 %s를 바꾸면 %s이 생깁니다."}
	ExplainSwapLeaves = Text{"Swapping %s with %s leaves %s.", "%s와 %s를 바꾸면 %s이 남습니다."}
	ExplainNoSwap     = Text{"The board has one color, so there is no swap; it holds %s.", "사탕이 모두 같은 색이라 바꿀 수 없고, %s이 이미 있습니다."}
	ExplainLine       = Text{"a line of %d\u00a0%c", "%[2]c %[1]d개가 이어진 줄"}
	ExplainRegion     = Text{"a region of %d\u00a0%c", "%[2]c %[1]d개가 이어진 영역"}
	ExplainCropped    = Text{"This is part of a board of %d×%d.", "%d×%d 보드의 일부만 표시했습니다."}
	ExplainPartlySeen = Text{"It shows %d of the %d winning cells.", "답이 되는 %[2]d칸 중 %[1]d칸이 보입니다."}
	ExplainKeySwapped = Text{"( ) swapped", "( ) 바꾼 사탕"}
	ExplainKeyWins    = Text{"[ ] winning cells", "[ ] 답이 되는 사탕"}
)

// Explanations of a chain.
var (
	ExplainChain        = Text{"A chain of %s pops %s.", "%s로 %s가 터집니다."}
	ExplainNoChain      = Text{"Nothing pops (0 steps): there is no group of four or more.", "같은 색 뿌요가 4개 이상 이어진 곳이 없어 아무것도 터지지 않습니다(0연쇄)."}
	ExplainScore        = Text{"It scores %s and sends %d garbage.", "%s을 얻고 방해뿌요 %d개를 보냅니다."}
	ExplainStep         = Text{"Step %d", "%d연쇄"}
	ExplainStart        = Text{"Start", "시작"}
	ExplainResult       = Text{"Result", "결과"}
	ExplainLeft         = Text{"%s left", "%s 남음"}
	ExplainSends        = Text{"sends %d garbage", "방해뿌요 %d개 보냄"}
	ExplainClearBonus   = Text{"(%d for the all clear)", "(올 클리어 보너스 %d개 포함)"}
	ExplainAllClear     = Text{"All clear!", "올 클리어!"}
	ExplainHidden       = Text{"hidden row", "숨은 줄"}
	ExplainHiddenRow    = Text{"Row 13 is hidden: puyos there fall, but don't connect or pop.", "13번째 줄은 숨은 줄입니다. 이 줄의 뿌요는 떨어지기만 하고, 이어지거나 터지지 않습니다."}
	ExplainFloating     = Text{"Floating puyos fall only after a step has popped.", "떠 있는 뿌요는 무언가 터진 뒤에야 떨어집니다."}
	ExplainSum          = Text{"A step scores 10 × puyos × (chain power + color bonus + group bonus); a sum of 0 counts as 1. Every 70 points send one garbage puyo.", "점수는 10 × 터진 뿌요 수 × (연쇄 보너스 + 색 보너스 + 연결 보너스)이고, 보너스의 합이 0이면 1로 칩니다. 70점마다 방해뿌요를 1개 보냅니다."}
	ExplainKeyPops      = Text{"[ ] pops in this step", "[ ] 이번에 터지는 뿌요"}
	ExplainKeyPlaced    = Text{"( ) just placed", "( ) 방금 놓인 뿌요"}
	ExplainKeyGarbage   = Text{"# garbage", "# 방해뿌요"}
	ExplainTotalSteps   = Text{"Steps", "연쇄"}
	ExplainTotalPopped  = Text{"Puyos popped", "터진 뿌요"}
	ExplainTotalScore   = Text{"Score", "점수"}
	ExplainTotalGarbage = Text{"Garbage sent", "보낸 방해뿌요"}
)

// Explanations of a replay.
var (
	ExplainPlayed      = Text{"After %s, the longest chain has %s.", "%s를 두는 동안 가장 긴 연쇄는 %s입니다."}
	ExplainPlayedOnce  = Text{"Move %d sets off a chain of %s.", "%d수째에 %s가 일어납니다."}
	ExplainPlayedQuiet = Text{"After %s, nothing has popped.", "%s를 두는 동안 아무것도 터지지 않았습니다."}
	ExplainPlayedScore = Text{"The total is %s, with %d garbage sent.", "모두 %s을 얻고 방해뿌요 %d개를 보냈습니다."}
	ExplainNotPlayed   = Text{"No pair is placed yet.", "아직 놓은 뿌요가 없습니다."}
	ExplainMove        = Text{"Move %d", "%d수째"}
	ExplainMoveStep    = Text{"Move %d, step %d", "%d수째 %d연쇄"}
	ExplainPlaced      = Text{"%s at %s", "%s → %s"}
	ExplainNotation    = Text{"A place is the first puyo's column, then the second's, or N if that is above and S if below.", "놓은 자리는 첫 번째 뿌요의 열 번호 뒤에 두 번째 뿌요의 열 번호를 붙여 적습니다. 두 번째 뿌요가 위에 있으면 N, 아래에 있으면 S를 붙입니다."}
	ExplainDrop        = Text{"a drop of %d garbage", "방해뿌요 %d개 낙하"}
	ExplainLost        = Text{"%s lost above row 13", "%s가 13번째 줄을 넘어 사라짐"}
	ExplainDead        = Text{"Game over", "게임 오버"}
	ExplainNext        = Text{"Next", "다음"}
	ExplainToCome      = Text{"Still to come: %s.", "남은 뿌요: %s."}
	ExplainGoalMetAt   = Text{"Goal: %s. Met at move %d.", "목표: %s. %d수째에 달성했습니다."}
	ExplainGoalMissed  = Text{"Goal: %s. Not met.", "목표: %s. 달성하지 못했습니다."}
	ExplainGoalOpen    = Text{"Goal: %s. Not met yet.", "목표: %s. 아직 달성하지 못했습니다."}
	ExplainGoalMet     = Text{"Goal met", "목표 달성"}
	ExplainGoalNotMet  = Text{"Goal not met", "목표 미달성"}
)

// A puzzle's goal in words. The first argument is an amount, the second the
// kind of puyo.
var (
	GoalExactly     = Text{"exactly %v", "정확히 %v"}
	GoalAtLeast     = Text{"at least %v", "최소 %v"}
	GoalChain       = Text{"make a chain of %[1]s", "%[1]s 하기"}
	GoalColorsOnce  = Text{"pop %[1]s in one step", "%[1]s을 동시에 터뜨리기"}
	GoalColorsTotal = Text{"pop %[1]s in total", "모두 합쳐 %[1]s 터뜨리기"}
	GoalCountOnce   = Text{"pop %[2]s, %[1]s in one step", "%[2]s %[1]s개를 동시에 터뜨리기"}
	GoalCountTotal  = Text{"pop %[2]s, %[1]s in total", "%[2]s를 모두 합쳐 %[1]s개 터뜨리기"}
	GoalPlaces      = Text{"pop %[1]s of %[2]s in one step", "%[2]s를 %[1]s에서 동시에 터뜨리기"}
	GoalConnected   = Text{"pop %[2]s in a group of %[1]s", "%[2]s를 %[1]s개 이어서 터뜨리기"}
	GoalClear       = Text{"clear all %s", "%s 모두 없애기"}
	GoalBoth        = Text{"%s and %s", "%s, 그리고 %s"}

	GoalAll     = Text{"puyos", "뿌요"}
	GoalColored = Text{"colored puyos", "색뿌요"}
	GoalGarbage = Text{"garbage puyos", "방해뿌요"}
	GoalRed     = Text{"red puyos", "빨간 뿌요"}
	GoalGreen   = Text{"green puyos", "초록 뿌요"}
	GoalBlue    = Text{"blue puyos", "파란 뿌요"}
	GoalYellow  = Text{"yellow puyos", "노란 뿌요"}
	GoalPurple  = Text{"purple puyos", "보라 뿌요"}
)
