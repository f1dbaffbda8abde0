package read

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/testkit/fixture"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// A listing is one way to give many boards.
type listing struct {
	mode  mode
	board func(*rand.Rand) string
}

func randomField(rng *rand.Rand, letters string, height int) string {
	return fixture.Field(rng, letters, height, 1, height)
}

func randomLink(rng *rand.Rand) string {
	field, _ := puyo.Parse(randomField(rng, "RGBYP#H"[:4+rng.IntN(4)], 1+rng.IntN(6)))
	puzzle := nazo.Puzzle{Field: field}
	for range rng.IntN(4) {
		puzzle.Moves = append(puzzle.Moves, nazo.Move{Pair: puyo.Pair{Pivot: puyo.Red, Second: puyo.Red + puyo.Cell(rng.IntN(5))}})
	}
	puzzle.Goal, _ = nazo.ParseGoal(pick(rng, "", "chain=3", "clear:all"))
	text, _, _ := link.Encode(puzzle, link.Ishikawa+link.Format(rng.IntN(5)))
	return strings.TrimPrefix(text, pick(rng, "", "https://")) + "\n"
}

func randomCandy(rng *rand.Rand) string {
	for {
		if text := randomBoard(rng, candyMode); text[0] != '2' {
			return text
		}
	}
}

var listings = []listing{
	{candyMode, randomCandy},
	{candyMode, func(rng *rand.Rand) string { return slashed(randomCandy(rng)) }},
	{candyMode, func(rng *rand.Rand) string { _, rows, _ := strings.Cut(randomCandy(rng), "\n"); return slashed(rows) }},
	{autoMode, func(rng *rand.Rand) string { return lines(randomField(rng, "RGBYP", puyo.VisibleRows)) }},
	{autoMode, func(rng *rand.Rand) string { return "\n" + tall(randomField(rng, "RGBY", 3), puyo.VisibleRows) }},
	{autoMode, func(rng *rand.Rand) string { return randomField(rng, "RGBYP", puyo.VisibleRows) + "\n" }},
	{tsuMode, func(rng *rand.Rand) string { return randomField(rng, "RGBYP#H", 2+rng.IntN(6)) + "\n" }},
	{tsuMode, randomLink},
	{autoMode, randomLink},
}

// wrappings have a %s for a line.
var wrappings = []string{
	"問題2：%s", "Q1:%s", "1.%s", "1. %s", "(2) %s", "#3 %s", "- %s", "* %s", "> %s", "// %s", "# %s", "/* %s */", "<!-- %s -->",
	`<a href="%s">`, `<a href='%s' target="_blank">open</a>`, "See [this](%s) here", "<li>%s</li>", "<td><code>%s</code></td>", "[url=%s]a puzzle[/url]",
	"**%s**", "`%s`", "__%s__", "~~%s~~", "「%s」", "【第2問】%s（難）", "%sです。", "두 번째 문제는 %s입니다", "%s 번 문제", "%s.", "%s!", "Is it %s?",
	"Input: %s", "Output: %s", "예제 출력 2: %s", "답: %s", "Case #2: %s", "title: %s", "45 6N 6S\t%s", "2,%s,somebody", "2\t%s\t5",
	`{"board": "%s", "note": "as a friend of mine once posted it"}`, `board = "%s";`, `solve("%s")`, "%s // the hard one", "%s <- wrong answer on this one",
	"The second of the boards that I tried was the following one, %s, and it took quite a long time", "thesecondone%s", "Board%s",
	"これは二番目に試した盤面で、とても時間がかかりました%sよろしくお願いします", "[12:34] someone: %s", "🔥 %s 🔥", "%s%%20", "%s https://www.acmicpc.net/problem/3085",
}

// alphabets stand for ".RGBYP#HCZ".
var alphabets = []string{
	"・赤緑青黄紫邪固赤緑", "空빨초파노보방딱빨초", "0123456712", "_abcdefgab", "-xyzwvuqxy", "＿あいうえおかきあい", "猫犬鳥魚虫馬牛羊犬鳥", "가나다라마바사아나다",
	"◇★☆♠♣♥♦◆★☆", "🌫🍎🍏🫐🍋🍇🪨🧊🍎🍏", "·РГБУПЖНСЗ", "*AEIKLMNAE",
}

func substitute(rng *rand.Rand, text string) string {
	alphabet, chosen := []rune(pick(rng, alphabets...)), pick(rng, ".RGBYP#HCZ", ".RGBYP#HCZ", "RGBYPCZ", ".", "RC", "P", "GYZ")
	chance := pick(rng, 1, 1, 0.5, 0.1)
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(chosen, r) && rng.Float64() < chance {
			return alphabet[strings.IndexRune(".RGBYP#HCZ", r)]
		}
		return r
	}, text)
}

// damageLink spoils the part of a link that says where it leads.
func damageLink(rng *rand.Rand, text string) string {
	return pick(rng, "h"+text, strings.TrimPrefix(text, "h"), strings.Replace(text, "https", "hxxps", 1), strings.Replace(text, "://", "://www2.", 1),
		strings.ToUpper(text[:12])+text[12:], strings.Replace(text, "//", "/", 1), strings.Replace(text, "?", "？", 1))
}

func TestEveryBoardIsAnsweredOrTheRunFails(t *testing.T) {
	rng, answered, failures := rand.New(rand.NewPCG(5, 5)), 0, 0
	const rounds = 3000
	for range rounds {
		list := pick(rng, listings...)
		boards := make([]string, 3+rng.IntN(2))
		for i := range boards {
			boards[i] = list.board(rng)
		}
		want := list.mode.readText(strings.Join(boards, ""))
		victim, changed := rng.IntN(len(boards)), rng.IntN(2) == 0
		isLink := link.Is(boards[victim])
		if changed && isLink {
			boards[victim], changed = damageLink(rng, boards[victim]), false
		} else if changed {
			boards[victim] = substitute(rng, boards[victim])
		}
		if !changed || rng.IntN(3) == 0 && strings.Count(boards[victim], "\n") == 1 {
			wrapping := pick(rng, wrappings...)
			boards[victim] = eachLine(func(line string) string { return fmt.Sprintf(wrapping, line) })(boards[victim])
		}
		got := list.mode.readText(strings.Join(boards, ""))
		if got.err != "" {
			continue
		}
		// A substituted letter may be another cell.
		if answered++; changed && len(got.boards) == len(want.boards) {
			got.boards[victim] = want.boards[victim]
		}
		if want.err != "" || !slices.Equal(got.boards, want.boards) {
			t.Errorf("%s, board %d is\n%s%v\nwant %q", list.mode, victim+1, boards[victim], got, want.boards)
			if failures++; failures == 30 {
				return
			}
		}
	}
	if answered < rounds/10 {
		t.Errorf("only %d of %d lists were answered", answered, rounds)
	}
}

func TestOneLinkAmongWordsIsRead(t *testing.T) {
	for _, wrapping := range wrappings {
		got := tsuMode.readText(stairsLink + "\n" + fmt.Sprintf(wrapping, "https://"+nazoLink) + "\n" + stairsLink)
		// A comment is not meant to be read, and an underscore belongs to the link.
		if refused := wrapping == "// %s" || wrapping == "__%s__"; !refused && !slices.Equal(got.boards, []string{stairs, nazoPuzzle, stairs}) {
			t.Errorf("%s:\n%v", wrapping, got)
		}
	}
}

func TestTitlesAreStillSkipped(t *testing.T) {
	titles := []string{
		"Oh boy", "Photo", "Hooray", "on/off", "入力/出力", "Contest 2024/2025", "階段積みの例", "ぷよぷよ問題", "【例】", "・問題", "赤", "黄色", "초보",
		"문제 C", "(1)", "------ Stairs ------", "Stairs/Sandwich", "Banana", "<pre>", "GTR", "# GTR", "Copy", "Puyo by Bob", "Poppy", "Title: Stairs", "board = [", `name = "py"`,
		"Source: https://example.com/post/1", "From github.com/google", "[문제](https://www.acmicpc.net/problem/11559)", "======\nStairs\n======", "階段積み\n挟み込み\n鍵積み例",
	}
	for _, title := range titles {
		for _, in := range []struct {
			mode       mode
			text, want string
		}{{autoMode, sample, sampleField}, {tsuMode, stairsLink, stairs}, {tsuMode, "\n" + lines(sampleField), sampleField}, {candyMode, "3\n" + lines(sampleBoard), sampleBoard}} {
			if got := in.mode.readText(title + "\n" + in.text); !slices.Equal(got.boards, []string{in.want}) {
				t.Errorf("%s, %q:\n%v", in.mode, title, got)
			}
		}
	}
}

func TestKeepGoing(t *testing.T) {
	const water = "https://24ik.github.io/pon2/stable/studio/?field=3_r~g"
	for text, want := range map[string]string{
		stairsLink + "\n" + water + "\n" + nazoLink + "_1\n" + nazoLink:                   "1 2:unsupported 3:bad 4",
		water + "\nRRX.../RR....\nR...../RR...\nR...../RR....\nRRGG..\n" + stairsLink:     "1:unsupported 2:bad 3:bad 4 5:bad 6",
		"Q1: https://t.co/a\n" + stairsLink + "\nQ3: https://t.co/b\n" + stairsLink:       "1:bad 2 3:bad 4",
		"the top row is R.....\nR...../RR....\nthanks":                                    "1:bad 2 3:bad",
		"RRR...\npairs: RX\ngoal: chain=1\n":                                              "2:bad",
		"RRR...\nRRX...\nRRR...\n":                                                        "end",
		stairsLink + "\n" + stairsLink + "\n\x00\n" + stairsLink:                          "1 2 end",
		stairsLink + "\n" + strings.Repeat(nazoLink+strings.Repeat("0", 200<<10)+"\n", 8): "1 2:bad 3:bad 4:bad 5:bad 6:bad 7:bad 8:bad 9:bad",
	} {
		var events []string
		err := ReadPuyo(Source{Reader: strings.NewReader(text)}, PuyoOptions{Rules: rules.Tsu, KeepGoing: true}, func(p Puyo) error {
			event := fmt.Sprint(p.Line)
			if errors.Is(p.Err, errors.ErrUnsupported) {
				event += ":unsupported"
			} else if p.Err != nil {
				event += ":bad"
			}
			events = append(events, event)
			return nil
		})
		if err != nil {
			events = append(events, "end")
		}
		if got := strings.Join(events, " "); got != want {
			t.Errorf("%.200q: got %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestADisguisedBoardIsNoTitle(t *testing.T) {
	colored := strings.NewReplacer("C", "\x1b[31mC\x1b[0m", "P", "\x1b[1;34mP\x1b[0m", "R", "\x1b[31mR\x1b[0m", "G", "\x1b[32mG\x1b[0m").Replace
	for _, c := range []struct {
		mode   mode
		around string
		lines  []string
	}{
		{candyMode, "CCP/CCP/PPC", []string{"CCP/CCPP/PPC", "CCP%0ACCP%0APPC", "CCP%0D%0ACCP%0D%0APPC", "CCP%2fCCP%2fPPC", "2 CP PC", colored("CCP/CCP/PPC")}},
		{tsuMode, stairsLink, []string{"chain=47650054765", "www[.]inosendo[.]com/puyo/rensim/??5000005565444455", "s/420Aa9r9hj", colored("R...../RRRGG.")}},
	} {
		for _, line := range c.lines {
			if got := c.mode.readText(c.around + "\nThe second one I tried: " + line + "\n" + c.around); !strings.HasPrefix(got.err, "2:") {
				t.Errorf("%q:\n%v", line, got)
			}
		}
	}
	if got := tsuMode.readText("R〇〇〇〇〇\nRRRGGB"); !strings.HasPrefix(got.err, "1:") {
		t.Errorf("a top row with circles:\n%v", got)
	}
}

func TestBoardsAfterAnAnswerAreRead(t *testing.T) {
	answers := []string{"Output: 3", "출력 : 2\n정답 : 3\n", "Output: 2\nExpected output: 3\nWhy is that?", "정답: 3\n내 출력: 2", "답은 3입니다", "答えは3連鎖です", "-> 3"}
	for _, answer := range answers {
		for _, in := range []struct {
			mode       mode
			text, want string
		}{{autoMode, sample, sampleField}, {tsuMode, stairsLink + "\n", stairs}, {candyMode, "3\n" + lines(sampleBoard), sampleBoard}} {
			if got := in.mode.readText(strings.Repeat(in.text+answer+"\n", 2)); got.err != "" || !slices.Equal(got.boards, []string{in.want, in.want}) {
				t.Errorf("%s, %q:\n%v", in.mode, answer, got)
			}
		}
	}
}

func TestALinkIsNotCutAtAStraySign(t *testing.T) {
	for _, sign := range []string{",", ";", "*", "|", "(", "<wbr>", " ", "!"} {
		if got := tsuMode.readText("puyop.com/s/420A" + sign + "a9r9hj"); got.err == "" {
			t.Errorf("%q:\n%v", sign, got)
		}
	}
}
