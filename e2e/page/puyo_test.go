//go:build e2e

package page

import (
	"testing"
)

const (
	tsu    = "#v=1&game=puyo&rules=tsu"
	sample = tsu + "&field=0Y0000-0YG000-RRYG00-RRYGG0" // the judge's, of three steps
	puzzle = tsu + "&field=000R00-00RBR0-0BBGG0&moves=GR-GB&goal=chain%3E%3D3%26clear%3Aall"

	hardPuzzle = tsu + "&field=0H0000-RRH000&moves=RG-H0.0.0.0.0.1-RG&goal=chain%3E%3D1&title=Hard+going&author=Tilefall"

	verdict = "#solve-verdict"
)

func TestPaintingByMouse(t *testing.T) {
	story(t, device{}, tsu, func(p *tab) {
		p.click("#puyo-tools [value=G]")
		p.mouse(0, p.fieldCell(1, 1), p.fieldCell(4, 1))
		p.wantText("#total-chains", "1")
		p.click("#puyo-tools [value='#']")
		p.clickAt(p.fieldCell(2, 2))
		p.wantPainted(".#....", "GGGG..")
		p.wantAddress(tsu + "&field=0X0000-GGGG00")

		p.mouse(2, p.fieldCell(4, 1))
		p.wantText("#total-chains", "0")
		p.clickAt(p.fieldCell(2, 2)) // its own color erases a puyo
		p.wantPainted("......", "GGG...")

		for range 3 {
			p.click("#undo")
		}
		p.wantPainted("......", "GGGG..")
		p.press("z", control) // the whole drag is one edit
		p.wantPainted("......", "......")
		p.await(`$('#undo').ariaDisabled`, "true")
		p.click("#redo")
		p.wantAddress(tsu + "&field=GGGG00")
	})
}

func TestKeyboardAlone(t *testing.T) {
	story(t, device{}, tsu, func(p *tab) {
		p.tabTo("#field")
		p.press("b" + right + "b" + right + " " + right + "b" + deleteKey + left)
		p.wantText("#spoken", "Blue, column 3, row 1 from the floor")
		p.wantPainted("BBB...")

		p.tabTo("#add-pair")
		p.press(enter)
		p.press(tabKey, shift)
		p.press(tabKey, shift)
		p.press("r")
		p.await(`document.activeElement.ariaLabel`, "Move 1, pivot: Red")
		p.tabTo("#goal-kind")
		p.press(down)
		p.tabTo("#goal-n")
		p.press("1")
		p.wantAddress(tsu + "&field=BBB000&moves=RB&goal=chain%3E%3D1")

		p.tabTo("#solve")
		p.press(enter)
		p.wantText(verdict, "11 solutions, so it is not unique.")
		p.tabTo("#solutions input")
		p.press(" ")
		p.wantText("#field-badge", "Goal met!")
	})
}

func TestPlayback(t *testing.T) {
	story(t, device{lively: true}, sample, func(p *tab) {
		p.wantText("#steps li:nth-child(3)", "3 ×4 +640 10 × 4 × (16 + 0 + 0) sends 9")
		p.click("#step-forward")
		p.wantText("#spoken", "Step 1: 4 puyos, 40 points, 0 garbage sent")
		p.wantPainted("..G...", ".YYG..", ".YYGG.")

		p.tabTo("#scrub")
		p.press(right)
		p.wantText("#spoken", "Step 2: 4 puyos, 320 points, 5 garbage sent")
		p.wantText(".hud", "Chain 2 Score 360 Sent 5")
		p.pick("#scrub", "0.8") // letting go snaps to a step
		p.await(`$('#scrub').value`, "1")
		p.tabTo("#steps button")
		p.press(down + up + enter)
		p.wantPainted(".YG...", "RRYG..", "RRYGG.")
		p.click("#edit-here") // in the first part of step 1
		p.await(`$('#scrub').value`, "0")

		p.pick("#speed", "0.5")
		p.run(`$('#play').click(); await new Promise((moved) => requestAnimationFrame(() => moved($('#play').click())))`)
		paused := get[string](p, `$('#scrub').value`)
		p.settle()
		p.await(`$('#scrub').value + ' ' + $('#play').ariaLabel`, paused+" Play")

		p.pick("#speed", "4")
		p.click("#play")
		p.wantText("#field-badge", "All clear!")
		p.wantText(".hud", "Chain 3 Score 1,000 Sent 14")
		p.clickAt(p.fieldCell(6, 1)) // only goes back to the start
		p.wantPainted("RRYGG.")

		p.click("#step-forward")
		p.await(`$('#scrub').value`, "1")
		p.click("#edit-here")
		p.wantText("#total-chains", "2")
	})
}

func TestFallsAreSmoothUnlessMotionIsReduced(t *testing.T) {
	const distinctPictures = `(async () => {
		const pictures = new Set();
		for (const position of [0.65, 0.7, 0.75, 0.8]) {
			$('#scrub').value = position;
			$('#scrub').dispatchEvent(new Event('input'));
			await new Promise(requestAnimationFrame);
			pictures.add($('#field').toDataURL());
		}
		return pictures.size;
	})()`
	story(t, device{lively: true}, sample, func(p *tab) {
		p.await(distinctPictures, "4")
		p.emulate(device{})
		p.await(distinctPictures, "1")
		p.await(`($('#to-start').click(), $('#step-forward').click(), $('#scrub').value)`, "1")
	})
}

func TestTheJudgesRules(t *testing.T) {
	story(t, device{}, tsu+"&field=R00000-000000-RRRX00", func(p *tab) {
		p.wantText("#total-chains", "1")
		p.click("#puyo-rules [value=judge]")
		p.wantText("#total-chains", "0") // the floating puyo stays
		p.wantPart("#puyo-warning", "float")
		p.wantText("#puzzle", "(hidden)")
		p.wantPart("#toast", "Undo brings them back")
		p.click("#undo")
		p.wantAddress(tsu + "&field=R00000-000000-RRRX00")
	})
}
