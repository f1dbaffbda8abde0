//go:build e2e

package page

import (
	"strings"
	"testing"
)

const (
	line        = "#v=1&game=candy&rules=line&board="
	candySample = line + "YCPZY-CYZZP-CCPPP-YCYZC-CPPZZ"

	bestLength, swapLength = ".best dd", ".tried dd"
)

func TestTryingSwaps(t *testing.T) {
	story(t, device{lively: true}, candySample, func(p *tab) {
		p.wantText(bestLength, "4")
		p.mouse(0, p.boardCell(3, 3), p.boardCell(3, 2))
		p.wantText(".story", "Swapping C at row 3, column 2 with P at row 3, column 3 gives a line of 2 Z. The best swap gives 4.")

		p.mouse(0, p.boardCell(3, 2), p.boardCell(3, 3)) // takes it back
		p.wantAddress(candySample)

		p.clickAt(p.boardCell(3, 3))
		p.clickAt(p.boardCell(3, 4))
		p.wantToast("same color")

		p.push("best")
		p.wantText(swapLength, "4")
		p.wantAddress(candySample + "&swap=2.1.2.2")
		p.click(".lengths button") // the other swap of that length
		p.wantAddress(candySample + "&swap=4.1.4.2")

		p.click(".segments [value=region]")
		p.wantPart(".story", "gives a region of")
	})
}

func TestLookingIsNoEdit(t *testing.T) {
	story(t, device{}, line+"CP-ZY", func(p *tab) {
		p.click(".palette [value=Y]")
		p.clickAt(p.boardCell(1, 1))
		for _, target := range []string{button("undo"), button("best"), button("heat"), ".segments [value=region]", ".lengths button", button("redo")} {
			p.click(target)
		}
		p.wantAddress("#v=1&game=candy&rules=region&board=YP-ZY&heat=1")
		p.push("undo") // the rule stays as it is
		p.wantAddress("#v=1&game=candy&rules=region&board=CP-ZY&heat=1")
	})
}

func TestHeatMap(t *testing.T) {
	story(t, device{phone: true}, candySample, func(p *tab) {
		plain := get[string](p, `$('.candies').toDataURL()`)
		p.push("heat")
		p.push("swaps")
		p.wantText(".lengths", "4 2 swaps 3 23 swaps 2 4 swaps")
		p.closePanel()
		p.awaitMatch(`$('.candies').toDataURL()`, "another picture", func(got string) bool { return got != plain })

		left, right := p.boardCell(4, 1), p.boardCell(4, 2)
		p.clickAt(point{(left.X + right.X) / 2, left.Y})
		p.wantAddress(candySample + "&swap=4.1.4.2&heat=1")
	})
}

func TestCandyByKeyboard(t *testing.T) {
	story(t, device{}, line+"CC-CC", func(p *tab) {
		p.wantPart(".story", "one color")
		p.tabTo(".candies")
		p.press("y" + right + down + "y")
		p.wantAddress(line + "YC-CY")
		p.press(up, shift)
		p.wantText(swapLength, "2")
		p.press(down, shift) // back the way it went
		p.wantAddress(line + "YC-CY")
		p.press(up, shift)
		p.wantText(swapLength, "2")
		p.press(escape)
		p.wantAddress(line + "YC-CY")
		p.press(" " + left + " ")
		p.wantAddress(line + "YC-CY&swap=2.1.2.2")
	})
}

func TestResizingKeepsTheCandies(t *testing.T) {
	story(t, device{}, line+"CPZ-YYC", func(p *tab) {
		const rows, columns = "[name=rows]", "[name=columns]"
		p.retype(columns, "2")
		p.wantAddress(line + "CP-YY")
		p.retype(rows, "1")
		p.wantAddress(line + "CP")
		p.retype(rows, "2")
		p.retype(columns, "3")
		p.wantAddress(line + "CPZ-YYC") // the cut cells are back

		p.retype(rows, "150")
		p.wantToast("Use a whole number from 1 to 100.")
		p.await(`$('`+rows+`').value`, "2")
		p.wantAddress(line + "CPZ-YYC")

		p.retype(rows, "50")
		p.retype(columns, "50")
		p.push("random")
		p.await(`/board=([CPZY]{50}-?){50}$/.test(location.hash) && !history.state?.id`, "true")
	})
}

func TestALargeBoard(t *testing.T) {
	checkered := strings.Repeat(strings.Repeat("CP", 25)+"\n"+strings.Repeat("ZY", 25)+"\n", 25)
	story(t, device{phone: true}, candySample, func(p *tab) {
		p.paste("50\n" + checkered)
		p.wantText(bestLength, "2")
		for range 4 {
			p.push("plus")
		}
		p.run(`$('.viewport').scrollTo(1e5, 1e5)`)
		p.click(".palette [value=Y]")
		p.swipe(hold, p.boardCell(50, 49), p.boardCell(50, 47))
		p.wantText(bestLength, "6")

		p.run(`$('.viewport').scrollTo(0, 0)`)
		p.push("best")
		p.wantPart(".story", "row 50, column 44")
		p.await(`$('.viewport').scrollTop > 1000`, "true")
	})
}
