//go:build e2e

package page

import (
	"strings"
	"testing"
)

// ownClock lets a test set window.silence: how many milliseconds the page waits for a hung back end.
const ownClock = `const real = setTimeout; window.setTimeout = (run, time) => real(run, window.backEnd === 'hung' && time >= 10000 ? silence : time)`

func TestStaleAnswersAreDropped(t *testing.T) {
	story(t, desktop, simulate(puzzle), func(p *tab) {
		p.setBackEnd(held)
		p.clickAt(p.fieldCell(1, 1))
		p.clickWhileBusy(button("solve"))
		p.paste("YYYY..")
		p.await(`$('.open-sheet') !== null`, "true")
		p.setBackEnd(working)

		p.visit(sample)
		p.wantText(chains, "3")
		if late := get[int](p, `release()`); late < 3 {
			p.Fatalf("%d answers were held, want an analysis, a search and a reading", late)
		}
		p.settle()
		p.wantText(chains, "3")
		p.wantText(verdict, "")
		p.wantAddress(sample)
	})
}

func TestAHungBackEndIsSeenToWaitThenToFail(t *testing.T) {
	story(t, desktop, sample, func(p *tab) {
		p.run(ownClock + `; window.silence = 1e9`)
		p.setBackEnd(hung)
		p.clickAt(p.fieldCell(1, 1))
		p.await(`[$('.notes').dataset.busy, $('`+chains+`').innerText, $('.steps')]`, "true,–,")

		p.run(`window.silence = 200`)
		p.clickAt(p.fieldCell(1, 1))
		p.wantPart(".banner", "does not answer")

		p.setBackEnd(working)
		p.wantText(chains, "3")
		p.wantText(".banner", "(hidden)")
	})
}

func TestEverythingRecoversByItself(t *testing.T) {
	story(t, phone, line+"CP-ZY", func(p *tab) {
		p.setBackEnd(dead)
		p.click(".palette [value=Y]")
		p.clickAt(p.boardCell(1, 1))
		p.push("best")
		p.wantInView(".banner")
		p.setBackEnd(working)
		p.wantText(swapLength, "2")

		p.setBackEnd(dead)
		p.visit(puzzle)
		p.push("hint")
		p.wantPart(".banner", "does not answer")
		p.setBackEnd(working)
		p.wantPart(".advice", "Move 1")
		p.wantPart(".goal", "chain")
		p.wantText(".banner", "(hidden)")
	})
}

func TestThePageOutlivesItsServer(t *testing.T) {
	p := open(t, server, desktop, simulate(endless))
	p.push("solve")
	p.await(`$('progress').hasAttribute('value')`, "true")
	p.host.stopServer()
	p.wantPart(verdict, "The server stopped during the search.")
	p.visit(tsu + "&field=RRR000")
	p.clickAt(p.fieldCell(4, 1))
	p.wantPart(".banner", "does not answer")
	p.wantPainted("RRRR..")
	p.host.startServer()
	p.wantText(chains, "1")
	p.wantText(".banner", "(hidden)")
}

func TestTheBoardIsDrawnWhileTheBackEndLoads(t *testing.T) {
	story(t, desktop, sample, func(p *tab) {
		p.beforeEachLoad(`window.start = new Promise((begin, fail) => Object.assign(window, { begin, fail })); start.catch(() => {})`)
		p.post("/refresh", nil)
		p.wantPainted("RRYGG.")
		p.wantText(chains, "–")
		p.run(`begin()`)
		p.wantText(chains, "3")

		p.post("/refresh", nil)
		p.wantText(chains, "–")
		p.run(`fail(new Error('no WebAssembly'))`)
		p.wantPart(".banner", "This browser can’t run the page")
	})
}

func TestQuickMovesKeepTheirOrder(t *testing.T) {
	story(t, desktop, puzzle, func(p *tab) {
		p.setBackEnd(held)
		p.play(1, 6)
		p.release()
		p.wantAddress(strings.Replace(puzzle, "GR-GB", "GR1N-GB6N", 1))
		p.wantPart(".ending", "Goal not met")
	})
}

func TestAScreenLeavesNothingRunning(t *testing.T) {
	p := open(t, server, desktop, "#/practice")
	p.push("autoplay")
	p.await("("+placedPairs+") > 1", "true")
	p.visit("#/")
	p.settle()
	before := get[string](p, saved("practice")+".join()")
	p.press(down + "n")
	p.run(`await new Promise((done) => setTimeout(done, 500))`)
	p.await(saved("practice")+".join()", before)
	p.wantScreen("home")
}
