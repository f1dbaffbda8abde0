//go:build e2e

package page

import (
	"fmt"
	"strings"
	"testing"
)

func (p *tab) solveByHints(moves int) {
	p.Helper()
	for move := range moves {
		p.push("hint")
		p.wantPart(".advice", fmt.Sprintf("Move %d: Column", move+1))
		p.push("drop")
	}
}

// solveUnaided plays the puzzle in hand on the ladder, with a solution that the page does not know of.
func (p *tab) solveUnaided() {
	p.Helper()
	p.settle()
	placement := get[string](p, block(`const [{ puzzle }] = `+saved("ladder")+`, doc = (await load('core/address.js')).readAddress(puzzle);
		return (await (await load('core/api.js')).ask('solve', {}, doc, `+never+`)).solutions[0].moves[0]`))
	turns := map[byte]string{'S': "xx", placement[0] + 1: "x", placement[0] - 1: "z"}[placement[1]]
	column := int(placement[0] - '0')
	p.press(turns + strings.Repeat(left, 5) + strings.Repeat(right, column-choose(turns == "z", 2, 1)) + down)
	p.await(`$('.ending.won') !== null`, "true")
}

func TestAFriendsPuzzleOpensReadyToPlay(t *testing.T) {
	onEachDevice(t, puzzle, func(p *tab) {
		p.wantPart(".goal", "chain of")
		p.await(`$('.field').ariaDescription.includes('Column 4 from the floor: Green, Blue, Red.')`, "true")
		p.push("turn-right")
		p.play(1, 1)
		p.wantPart(".ending", "Goal not met")
		p.push("again")
		p.wantAddress(puzzle)

		p.push("turn-left")
		p.play(6)
		p.wantAddress(strings.Replace(puzzle, "GR", "GR65", 1))
		p.reload()
		p.press("z" + right + right + right + down)
		p.wantPart(".ending", "Solved!")
		p.push("first") // the chain can be gone through
		p.wantPainted("...R..", "..RBR.", ".BBGG.")
		p.push("last", "next")
		p.await(`location.hash.includes('goal=') && (`+placedPairs+`)`, "0")
		p.back()
		p.wantPart(".ending", "Solved!")
	})
}

func TestATurnDoesNotCarryIntoTheNextPuzzle(t *testing.T) {
	p := open(t, server, desktop, puzzle)
	p.push("turn-right", "right", "skip")
	p.await(`location.hash.includes('goal=') && !location.hash.includes('GR-GB&')`, "true")
	p.push("drop")
	p.await(`/moves=..3N/.test(location.hash)`, "true")
}

func TestAHintStartsFromThePositionOnScreen(t *testing.T) {
	// It has over 1,000 solutions, and those that begin so are not among the first.
	story(t, desktop, tsu+"&moves=RR6N-GG12-RG43-BB1N-RG&goal=chain%3D2", func(p *tab) {
		p.solveByHintFrom(5)

		// A double is the same turned around, and a total counts what has popped already.
		p.visit(tsu + "&field=RR0GG0&moves=RR1S-GG&goal=colors-total%3D2")
		p.solveByHintFrom(2)

		p.visit(strings.Replace(puzzle, "GR-GB", "GR65-GB", 1))
		p.play(1)
		p.push("hint")
		p.wantText(".advice", "No solution from here. Back to move 2")
		p.push("rewind")
		p.solveByHintFrom(2)

		p.visit(strings.Replace(puzzle, "%3D3", "%3D9", 1))
		p.push("hint")
		p.wantText(".advice", "No solution.")
	})
}

func (p *tab) solveByHintFrom(move int) {
	p.Helper()
	p.push("hint")
	p.wantPart(".advice", fmt.Sprintf("Move %d: Column", move))
	p.push("drop")
	p.wantPart(".ending", "Solved!")
	p.await(`$('[name=hint]').ariaDisabled`, "true")
}

func TestWatchingTheSolutionKeepsOnesOwnMoves(t *testing.T) {
	own := strings.Replace(puzzle, "GR-", "GR1N-", 1)
	p := open(t, server, phone, own)
	p.push("solution")
	p.wantPart(".ending", "That is the solution")
	p.wantAddress(own)
	p.push("again")
	p.wantAddress(puzzle)
}

func TestEveryPairOfAPuzzleIsShownOrCounted(t *testing.T) {
	p := open(t, server, phone, strings.Replace(puzzle, "GR-GB", "GR-GB-RR-YY-BB-GG", 1))
	p.await(`$('.next ol').children.length`, "5")
	p.wantInView(".next li:last-child")
	p.visit(endless)
	p.wantText(".next .more", "+6")
}

func TestANewPuzzleOfAChosenSize(t *testing.T) {
	onEachDevice(t, "#/puzzles", func(p *tab) {
		p.pick("[name=size]", "3")
		p.reload()
		p.push("new-puzzle")
		p.solveByHints(3)
		p.wantPart(".ending", "Solved!")
	})
}

func TestTheLadderRises(t *testing.T) {
	onEachDevice(t, "#/puzzles", func(p *tab) {
		const stars = `$('.stars').ariaLabel`
		p.click(`[href="#/ladder"]`)
		p.solveByHints(1)
		p.wantPart(".ending", "without help")
		p.await(stars, "0 of 3 stars")

		p.push("next")
		p.solveUnaided()
		p.reload() // a star is won once
		p.wantPart(".ending", "Solved!")
		p.await(stars, "1 of 3 stars")

		second := p.secondTab("#/ladder")
		second.push("next")
		second.solveUnaided()
		p.toFront()
		p.await(saved("ladder")+".map(({ stars }) => stars)", "2")
		p.push("next")
		p.solveUnaided()
		p.wantPart(".ending", "Up to level 2!")
		p.back()
		p.wantText(".level", "Level 2")
	})
}

func TestACollectionOfThreeThousand(t *testing.T) {
	var list strings.Builder
	for i := range 3000 {
		link := "https://example.org/" + strings.Replace(puzzle, "&moves", fmt.Sprintf("&n=%d&moves", i), 1)
		fmt.Fprintf(&list, "No. %d <i>\t%s\n", i+1, choose(i == 2, "https://ishikawapuyo.net/simu/pn.html?!!!x", link))
	}
	onEachDevice(t, "#/puzzles", func(p *tab) {
		p.drop("Contest.tsv", list.String())
		p.wantText("h1", "Contest")
		p.wantText(".count", "0 of 3,000 solved")
		p.click(".resume")
		p.wantText(".credits", "No. 1 <i>")
		p.solveByHints(1)
		p.reload()
		p.solveByHintFrom(2)

		second := p.secondTab(get[string](p, `location.hash.replace('n=1', 'n=3000')`))
		second.solveByHints(2)
		second.wantPart(".ending", "2 of 3,000 solved")
		p.toFront()
		p.push("next")
		p.wantText("h1", "2 / 3,000")
		p.push("skip")
		p.await(`$('.problem') !== null`, "true") // a bad link stops nothing
		p.push("next")
		p.wantText("h1", "4 / 3,000")

		p.click(".up")
		p.pick("[name=search]", "３０００")
		p.wantText(".entries", "3,000 No. 3000 <i> 2 moves")
		p.click("[name=unsolved]")
		p.wantPart("main", "Nothing matches.")

		p.drop("Again.txt", list.String()) // the same list keeps its marks
		p.wantText(".count", "2 of 3,000 solved")
		p.await(saved("collection")+".length", "1")
	})
}

func TestListsAsPeopleWriteThem(t *testing.T) {
	const a, b = "https://ishikawapuyo.net/simu/pn.html?g009g0_c1c1__u02", "https://24ik.github.io/pon2/stable/studio/?field=0_r.&steps=rr(0,1,0,0,0,0)&goal=_0"
	p := open(t, server, desktop, "")
	for _, text := range []string{
		"One A\n둘 B", "A One\r\nB 둘\r\n", "One\nA\n\n둘\nB\n", "1. One: A\n2. 둘：B", "- [One](A)\n- [둘](B)", "One,A\n\"둘\",\"B\"", "| One | A |\n| 둘 | B |", "One <A>\r둘\u3000B",
		"# mine, from https://example.org\nsize\ttitle\tlink\n2\tOne\tA\n3\t둘\tB", "Link,Title,Size\nA,One,2\nB,\"둘\",3", "Title;Link;Size\nOne;A;2\n둘;B;3", "| link | title |\n|---|---|\n| A | One |\n| B | 둘 |",
		`{"puzzle":"A","title":"One","difficulty":null}` + "\n" + `{"puzzle":null}` + "\n" + `{"puzzle":"B","title":"둘"}`,
	} {
		filled := strings.NewReplacer("A", a, "B", b).Replace(text)
		if got := get[string](p, fmt.Sprintf(`(await load('screens/puzzles/list.js')).readList(%s).join(' ')`, literal(filled))); got != a+",One "+b+",둘" {
			t.Errorf("%q is read as %s", text, got)
		}
	}
	for _, text := range []string{`"One" and "two" ` + a, "title\tlink\n" + `"One" and "two"` + "\t" + a} {
		p.await(fmt.Sprintf(`(await load('screens/puzzles/list.js')).readList(%s)[0][1]`, literal(text)), `"One" and "two"`)
	}
	p.await(`(await load('screens/puzzles/list.js')).readList('1,'.repeat(2e6)).length`, "0") // and at once
	p.paste(fmt.Sprintf(`{"puzzle":%q,"title":"Hard","difficulty":7.5}`+"\n"+`{"puzzle":%q,"title":"Easy","difficulty":2}`, b, a))
	p.click("[name=easiest]")
	p.wantText(".entries b", "Easy")
}
