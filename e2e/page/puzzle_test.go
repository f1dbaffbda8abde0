//go:build e2e

package page

import (
	"strings"
	"testing"
)

// endless is a puzzle whose search goes on for longer than any test.
const endless = tsu + "&moves=RG-BY-RB-GY-RY-GB-RG-BY-RB-GY-RY-GB-RG-BY-RB-GY&goal=chain%3D8"

func TestSolvingAPastedLink(t *testing.T) {
	story(t, device{}, "", func(p *tab) {
		p.pick("#speed", "4")
		p.paste("https://ishikawapuyo.net/simu/pn.html?M0MM0MM0MM0MM0MM0MM0MM0MM0EM0ES0E9_c1c1__u01")
		p.await(`$('#moves').children.length`, "2")
		p.click("#solve")
		p.wantText("#solutions", "45 4N 45 43")
		p.click("#solutions [value='45 43']")
		p.wantText("#field-badge", "Goal met!")
		p.wantPart("#moves", "45 43")

		p.pick("#goal-n", "9") // another puzzle, so the solutions no longer hold
		p.wantText("#solutions", "")
		p.click("#solve")
		p.wantText(verdict, "No solution.")
	})
}

func TestASearchShowsProgressAndStops(t *testing.T) {
	story(t, device{}, endless, func(p *tab) {
		p.click("#solve")
		p.wantText(verdict, "Searching, for up to a minute…")
		p.await(`$('#solve-outcome progress').position >= 0`, "true")
		p.pick("#text", "version: 1")
		p.click("#fill-text") // other answers still come
		p.await(`$('#text').value.includes('goal: chain=8')`, "true")
		p.click("#solve")
		p.wantText("#solve", "Solve")
		p.await(`/was stopped|ended early/.test($('`+verdict+`').innerText)`, "true")
	})
}

func TestPlayingPairsByHand(t *testing.T) {
	story(t, device{lively: true}, puzzle, func(p *tab) {
		p.pick("#speed", "4")
		p.click("#play-by-hand")
		for range 3 {
			p.click("#rotate")
		}
		p.clickAt(p.fieldCell(6, 8))
		p.wantPart("#steps", "Move 1 · GR → 65")
		p.press("z" + right + down)
		p.wantText("#field-badge", "Goal met!")
		p.click("#undo")
		p.settle()
		p.clickAt(p.fieldCell(1, 8))
		p.wantText("#field-badge", "Goal not met")
		p.click("#unplace")
		p.wantAddress(puzzle)
	})
}

func TestPlayGoesOnFromTheMoveOnShow(t *testing.T) {
	const game = tsu + "&field=RRR0GG&moves="
	story(t, device{}, game+"RB4N-GG1N-YY2N&goal=chain%3E%3D1", func(p *tab) {
		p.click("#to-end")
		p.wantText("#field-badge", "Goal met at move 1")
		p.wantText("#goal-status", "Goal met at move 1")

		p.click("#steps button")
		p.click("#play-by-hand")
		p.clickAt(p.fieldCell(3, 8))
		p.wantAddress(game + "RB4N-GG3N-YY&goal=chain%3E%3D1")

		p.click("#steps li:nth-child(3) button")
		p.click("#edit-here")
		p.wantPart("#toast", "no longer counts toward the goal")
	})
}

func TestAnImpossibleMoveIsNamed(t *testing.T) {
	wall := tsu + "&field=0X0000" + strings.Repeat("-0X0000", 12)
	story(t, device{}, wall+"&moves=RG", func(p *tab) {
		p.click("#puyo-tools [value=place]")
		p.clickAt(p.fieldCell(1, 5))
		p.wantText("#toast", "The pair can’t be played there.")
		p.wantAddress(wall + "&moves=RG")
		p.await(`$('#undo').ariaDisabled`, "true")

		p.visit(wall + "&moves=RG1N")
		p.wantPart("#puyo-problem", "Move 1 can’t be played: the pair cannot reach")

		p.visit(tsu + "&field=00X000" + strings.Repeat("-00X000", 10) + "&moves=RG-BB")
		p.settle()
		p.clickAt(p.fieldCell(3, 5))
		p.wantText("#field-badge", "Game over")
		p.await(`load('puyo/hand.js').then(({ heldPair }) => heldPair())`, "null")
	})
}

func TestHardGarbage(t *testing.T) {
	story(t, device{}, tsu+"&field=RRRR00", func(p *tab) {
		p.click("#puyo-tools [value=H]")
		p.clickAt(p.fieldCell(5, 1))
		p.wantText("#steps li", "1 ×4 +50 50 × 1 sends 0")
		p.click("#to-end")
		p.wantPainted("....#.")

		p.click("#add-drop")
		p.wantAddress(tsu + "&field=RRRRH0&moves=H1.1.1.1.1.1")
		p.click("#moves .kind")
		p.wantAddress(tsu + "&field=RRRRH0&moves=1.1.1.1.1.1")
		p.click("#moves .remove")
		p.wantAddress(tsu + "&field=RRRRH0")
	})
}

func TestANewPuzzleIsSolvedByItsHints(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		p.pick("#speed", "4")
		p.pick("#puzzle-size", "3")
		p.click("#new-puzzle")
		p.wantPart("#spoken", "New puzzle:")
		for _, move := range []string{"1", "2", "3"} {
			p.click("#hint")
			p.wantPart("#hint-outcome", "Move "+move+": Column")
			p.wantText("#solutions", "")
			p.run(`$('#field').focus()`)
			p.press(down)
			p.wantText("#hint-verdict", "")
		}
		p.wantText("#goal-status", "Goal met at move 3")
		p.click("#hint")
		p.wantText("#hint-outcome", "These moves solve it already.")
	})
}

func TestAnAuthorFindsAUniqueOrder(t *testing.T) {
	story(t, device{}, strings.Replace(puzzle, "GR-GB", "GG-RB", 1), func(p *tab) {
		p.click("#authoring summary")
		p.retype("#title", "<b>One</b>")
		p.retype("#author", "Me")
		p.wantPart("#brief", "<b>One</b> by Me")
		p.click("#find-order")
		p.wantPart("#find-order-outcome", "exactly one solution")
		p.click("#orders input")
		p.click("#solve")
		p.wantText(verdict, "One solution: it is unique.")
		p.await(`$('#orders input').checked`, "true")
		p.await(`location.hash.endsWith('&title=%3Cb%3EOne%3C%2Fb%3E&author=Me')`, "true")
	})
}
