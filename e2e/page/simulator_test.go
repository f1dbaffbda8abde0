//go:build e2e

package page

import (
	"strings"
	"testing"
)

const (
	tsu    = "#v=1&game=puyo&rules=tsu"
	sample = tsu + "&field=0Y0000-0YG000-RRYG00-RRYGG0" // the judge's, of three steps
	puzzle = tsu + "&field=000R00-00RBR0-0BBGG0&moves=GR-GB&goal=chain%3E%3D3%26clear%3Aall"

	hardPuzzle = tsu + "&field=0H0000-RRH000&moves=RG-H0.0.0.0.0.1-RG&goal=chain%3E%3D1&title=Hard+going&author=Tilefall"

	// endless is a puzzle whose search goes on for longer than any test.
	endless = tsu + "&moves=RG-BY-RB-GY-RY-GB-RG-BY-RB-GY-RY-GB-RG-BY-RB-GY&goal=chain%3D8"

	chains, verdict, counter, slider, spoken = ".chains dd", ".verdict.solve", ".slider output", "[name=position]", ".notes [aria-live]"
)

// simulate opens a page link in the simulator, whichever screen would suit it.
func simulate(link string) string { return "#/simulator?" + link[1:] }

func TestPaintingByMouse(t *testing.T) {
	story(t, desktop, tsu, func(p *tab) {
		p.click(".palette [value=G]")
		p.mouse(0, p.fieldCell(1, 1), p.fieldCell(4, 1))
		p.wantText(chains, "1")
		p.click(".palette [value='#']")
		p.clickAt(p.fieldCell(2, 2))
		p.wantPainted(".#....", "GGGG..")
		p.wantAddress(tsu + "&field=0X0000-GGGG00")

		p.mouse(2, p.fieldCell(4, 1))
		p.wantText(chains, "0")
		p.clickAt(p.fieldCell(2, 2)) // its own color erases a puyo
		p.wantPainted("......", "GGG...")

		p.reload() // Undo outlives it
		p.push("undo", "undo", "undo")
		p.wantPainted("......", "GGGG..")
		p.press("z", control) // the whole drag is one edit
		p.wantPainted("......", "......")
		p.await(`$('[name=undo]').ariaDisabled`, "true")
		p.push("redo")
		p.wantAddress(tsu + "&field=GGGG00")
	})
}

func TestKeyboardAlone(t *testing.T) {
	story(t, desktop, tsu, func(p *tab) {
		p.tabTo(".field")
		p.press("b" + right + "b" + right + " " + right + "b" + deleteKey + left)
		p.wantText(spoken, "Blue, column 3, row 1 from the floor")
		p.wantPainted("BBB...")

		p.tabTo(button("add-pair"))
		p.press(enter)
		p.press(tabKey+tabKey, shift)
		p.press("r")
		p.await(`document.activeElement.ariaLabel`, "Move 1, pivot: Red")
		p.tabTo("[name=goal-kind]")
		p.press(down)
		p.tabTo("[name=goal-n]")
		p.press("1" + tabKey)
		p.wantAddress(tsu + "&field=BBB000&moves=RB&goal=chain%3E%3D1")

		p.tabTo(button("solve"))
		p.press(enter)
		p.wantText(verdict, "11 solutions, so it is not unique.")
		p.tabTo(".solutions button")
		p.press(" ")
		p.wantText(".badge", "Goal met!")
	})
}

func TestPlayback(t *testing.T) {
	story(t, device{lively: true}, sample, func(p *tab) {
		const position = `$('` + slider + `').value`
		p.wantText(".steps li:nth-child(3)", "3 ×4 +640 10 × 4 × (16 + 0 + 0) sends 9")
		p.push("forward")
		p.wantText(spoken, "Step 1: 4 puyos, 40 points, 0 garbage sent")
		p.wantPainted("..G...", ".YYG..", ".YYGG.")

		p.tabTo(slider)
		p.press(right)
		p.wantText(spoken, "Step 2: 4 puyos, 320 points, 5 garbage sent")
		p.wantText(".counters", "Chain 2 Score 360 Sent 5")
		p.wantText(counter, "Step 2 / 3")
		p.pick(slider, "0.8") // letting go snaps to a step
		p.await(position, "1")
		p.tabTo(".steps button")
		p.press(down + up + enter)
		p.wantPainted(".YG...", "RRYG..", "RRYGG.")
		p.push("edit-here") // in the first part of step 1
		p.await(position, "0")

		p.push("speed")
		p.wantText(button("speed"), "0.5×")
		p.run(`$('[name=play]').click(); await new Promise((moved) => requestAnimationFrame(() => moved($('[name=play]').click())))`)
		paused := get[string](p, position)
		p.settle()
		p.await(position+` + ' ' + $('[name=play]').ariaLabel`, paused+" Play")

		p.set("speed", "4")
		p.push("play")
		p.wantText(".badge", "All clear!")
		p.wantText(".counters", "Chain 3 Score 1,000 Sent 14")
		p.clickAt(p.fieldCell(6, 1)) // only goes back to the start
		p.wantPainted("RRYGG.")

		p.push("forward")
		p.await(position, "1")
		p.push("edit-here")
		p.wantText(chains, "2")
		p.back()
		p.wantText(chains, "3")
	})
}

func TestFallsAreSmoothUnlessMotionIsReduced(t *testing.T) {
	const distinctPictures = `(async () => {
		const pictures = new Set(), slider = $('` + slider + `');
		for (const position of [0.65, 0.7, 0.75, 0.8]) {
			slider.value = position;
			slider.dispatchEvent(new Event('input'));
			await new Promise(requestAnimationFrame);
			pictures.add($('.field').toDataURL());
		}
		return pictures.size;
	})()`
	p := open(t, server, device{lively: true}, sample)
	p.await(distinctPictures, "4")
	p.emulate(desktop)
	p.await(distinctPictures, "1")
}

func TestTheJudgesRules(t *testing.T) {
	story(t, desktop, tsu+"&field=R00000-000000-RRRX00", func(p *tab) {
		p.wantText(chains, "1")
		p.click(".segments [value=judge]")
		p.wantText(chains, "0") // the floating puyo stays
		p.wantPart(".warning", "float")
		p.wantText(button("solve"), "(hidden)")
		p.wantToast("Undo brings them back")
		p.push("undo")
		p.wantAddress(tsu + "&field=R00000-000000-RRRX00")
	})
}

func TestSolvingAPastedLink(t *testing.T) {
	onEachDevice(t, "", func(p *tab) {
		p.paste("https://ishikawapuyo.net/simu/pn.html?M0MM0MM0MM0MM0MM0MM0MM0MM0EM0ES0E9_c1c1__u01")
		p.wantScreen("puzzle")
		p.click(".hud a")
		p.wantScreen("simulator")
		unsolved := get[string](p, "location.hash")
		p.showPanel("puzzle")
		p.push("solve")
		p.wantText(".solutions", "45 4N 45 43")
		p.click(".solutions [value='45 43']")
		p.wantText(".badge", "Goal met!")
		p.await(`[location.hash, $('[name=undo]').ariaDisabled]`, unsolved+",true") // watching changes nothing

		p.showPanel("puzzle")
		p.pick("[name=goal-n]", "9") // another puzzle, so the solutions no longer hold
		p.wantText(".solutions", "(hidden)")
		p.push("solve")
		p.wantText(verdict, "No solution.")
	})
}

func TestASearchShowsProgressAndStops(t *testing.T) {
	story(t, desktop, simulate(endless), func(p *tab) {
		p.push("solve")
		p.wantText(verdict, "Searching, for up to a minute…")
		p.push("share")
		p.click(".chips [value=text]") // other answers still come
		p.await(`$('dialog textarea').value.includes('goal: chain=8')`, "true")
		p.press(escape)
		p.push("solve")
		p.wantText(button("solve"), "Solve")
		p.wantPart(verdict, "You stopped the search.")
	})
}

func TestAnOldMoveThatIsStuckIsNamed(t *testing.T) {
	wall := tsu + "&field=0X0000" + strings.Repeat("-0X0000", 12)
	p := open(t, server, desktop, simulate(wall+"&moves=RG4N-RG1N-RG5N"))
	p.wantPart(".brief", "Move 2 can’t be played: the pair cannot reach")
	p.push("unstick")
	p.wantAddress(wall + "&moves=RG4N-RG-RG")

	p.visit("#/practice?" + wall[1:] + "&moves=RG4N-RG1N-RG5N-RG")
	p.wantPart(".brief", "Move 2 can’t be played")
	p.play(6) // play goes on from before it
	p.wantAddress(wall + "&moves=RG4N-RG6N-RG-RG")
}

func TestPairsAndGarbageDrops(t *testing.T) {
	story(t, desktop, tsu+"&field=RRRR00", func(p *tab) {
		p.click(".palette [value=H]")
		p.clickAt(p.fieldCell(5, 1))
		p.wantText(".steps li", "1 ×4 +50 50 × 1 sends 0")
		p.push("last")
		p.wantPainted("....#.")

		p.push("add-drop")
		p.wantAddress(tsu + "&field=RRRRH0&moves=H1.1.1.1.1.1")
		p.push("kind")
		p.retype("[name=drop]", "15")
		p.wantToast("from 0 to 13")
		p.retype("[name=drop]", "12")
		p.wantAddress(tsu + "&field=RRRRH0&moves=12.1.1.1.1.1")
		p.push("remove", "add-pair")
		p.pick("[name=goal-kind]", "places")
		p.wantAddress(tsu + "&field=RRRRH0&moves=RR&goal=places%3Aall%3E%3D3")
		p.click(".play-by-hand")
		p.wantScreen("puzzle")
	})
}

func TestAnAuthorFindsAUniqueOrder(t *testing.T) {
	story(t, desktop, simulate(strings.Replace(puzzle, "GR-GB", "GG-RB", 1)), func(p *tab) {
		p.click("summary")
		p.retype("[name=title]", "<b>One</b>")
		p.retype("[name=author]", "Me")
		p.push("find-order")
		p.wantPart(".verdict.find-order", "exactly one solution")
		p.reload() // the list stays
		p.click(".orders button")
		p.push("solve")
		p.wantText(verdict, "One solution: it is unique.")
		p.await(`$('.orders button').ariaPressed`, "true")
		p.click(".play-by-hand")
		p.wantText("h1", "<b>One</b>")
		p.wantText(".credits", "by Me")
	})
}
