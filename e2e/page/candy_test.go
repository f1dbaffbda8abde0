//go:build e2e

package page

import (
	"strings"
	"testing"
)

const (
	line        = "#v=1&game=candy&rules=line&board="
	candySample = line + "YCPZY-CYZZP-CCPPP-YCYZC-CPPZZ"
)

func TestTryingSwaps(t *testing.T) {
	story(t, device{lively: true}, candySample, func(p *tab) {
		p.wantText("#best-length", "4")
		p.mouse(0, p.boardCell(3, 3), p.boardCell(3, 2))
		p.wantText("#candy-story", "Swapping C at row 3, column 2 with P at row 3, column 3 gives a line of 2 Z. The best swap gives 4.")

		p.mouse(0, p.boardCell(3, 2), p.boardCell(3, 3)) // takes it back
		p.wantAddress(candySample)

		p.clickAt(p.boardCell(3, 3))
		p.clickAt(p.boardCell(3, 4))
		p.wantPart("#toast", "same color")

		p.click("#show-best")
		p.wantText("#swap-length", "4")
		p.wantAddress(candySample + "&swap=2.1.2.2")
		p.click("#lengths button") // the other swap of that length
		p.wantAddress(candySample + "&swap=4.1.4.2")

		p.click("#candy-rules [value=region]")
		p.wantPart("#candy-story", "gives a region of")
	})
}

func TestLookingIsNoEdit(t *testing.T) {
	story(t, device{}, line+"CP-ZY", func(p *tab) {
		p.click("#candy-tools [value=Y]")
		p.clickAt(p.boardCell(1, 1))
		for _, button := range []string{"#undo", "#show-best", "#heat", "#candy-rules [value=region]", "#lengths button", "#redo"} {
			p.click(button)
		}
		p.wantAddress(line + "YP-ZY")
	})
}

func TestHeatMap(t *testing.T) {
	story(t, device{phone: true}, candySample, func(p *tab) {
		plain := get[string](p, `$('#board').toDataURL()`)
		p.click("#heat")
		p.wantText("#lengths", "4 2 swaps 3 23 swaps 2 4 swaps")
		p.awaitMatch(`$('#board').toDataURL()`, "another picture", func(got string) bool { return got != plain })

		left, right := p.boardCell(4, 1), p.boardCell(4, 2)
		p.clickAt(point{(left.X + right.X) / 2, left.Y})
		p.wantAddress(candySample + "&swap=4.1.4.2&heat=1")
	})
}

func TestCandyByKeyboard(t *testing.T) {
	story(t, device{}, line+"CC-CC", func(p *tab) {
		p.wantPart("#candy-story", "one color")
		p.tabTo("#board")
		p.press("y" + right + down + "y")
		p.wantAddress(line + "YC-CY")
		p.press(up, shift)
		p.wantText("#swap-length", "2")
		p.press(down, shift) // back the way it went
		p.wantAddress(line + "YC-CY")
		p.press(up, shift)
		p.wantText("#swap-length", "2")
		p.press(escape)
		p.wantAddress(line + "YC-CY")
		p.press(" " + left + " ")
		p.wantAddress(line + "YC-CY&swap=2.1.2.2")
	})
}

func TestResizingKeepsTheCandies(t *testing.T) {
	story(t, device{}, line+"CPZ-YYC", func(p *tab) {
		p.pick("#columns", "2")
		p.wantAddress(line + "CP-YY")
		p.press(tabKey)
		p.retype("#rows", "1")
		p.wantAddress(line + "CP")
		p.press(up)
		p.retype("#columns", "3")
		p.wantAddress(line + "CPZ-YYC") // the cut cells are back
		p.retype("#columns", "2")
		p.setBackEnd(held)
		p.retype("#rows", "3")
		p.clickWhileBusy("#heat")
		p.release()
		p.await(`/board=CP-YY-[CPZY]{2}&heat=1$/.test(location.hash)`, "true")
		p.click("#heat")
		p.pick("#rows", "101")
		p.wantText("#size-problem", "Use whole numbers from 1 to 100.")
		p.pick("#rows", "50")
		p.wantText("#size-problem", "(hidden)")
		p.pick("#columns", "50")
		p.click("#random-board")
		p.await(`/board=([CPZY]{50}-?){50}$/.test(location.hash)`, "true")
	})
}

func TestALargeBoard(t *testing.T) {
	checkered := strings.Repeat(strings.Repeat("CP", 25)+"\n"+strings.Repeat("ZY", 25)+"\n", 25)
	story(t, device{phone: true}, candySample, func(p *tab) {
		p.paste("50\n" + checkered)
		p.wantText("#best-length", "2")
		for range 4 {
			p.click("#zoom-in")
		}
		p.run(`$('#viewport').scrollTo(1e5, 1e5)`)
		p.click("#candy-tools [value=Y]")
		p.swipe(hold, p.boardCell(50, 49), p.boardCell(50, 47))
		p.wantText("#best-length", "6")

		p.run(`$('#viewport').scrollTo(0, 0)`)
		p.click("#show-best")
		p.wantPart("#candy-story", "row 50, column 44")
		p.await(`$('#viewport').scrollTop > 1000`, "true")
	})
}
