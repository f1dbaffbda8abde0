//go:build e2e

package page

import (
	"strings"
	"testing"
)

// ownClock lets a test set window.silence: how many milliseconds the page waits for a hung back end.
const ownClock = `const real = setTimeout; window.setTimeout = (run, time) => real(run, window.backEnd === 'hung' && time >= 10000 ? silence : time)`

func TestStaleAnswersAreDropped(t *testing.T) {
	story(t, device{}, puzzle, func(p *tab) {
		p.setBackEnd(held)
		p.clickAt(p.fieldCell(1, 1))
		p.clickWhileBusy("#solve")
		p.pick("#text", "YYYY..")
		p.clickWhileBusy("#load-text")
		p.setBackEnd(working)

		p.visit(sample)
		p.wantText("#total-chains", "3")
		if late := get[int](p, `release()`); late < 3 {
			p.Fatalf("%d answers were held, want an analysis, a search and a reading", late)
		}
		p.settle()
		p.wantText("#total-chains", "3")
		p.wantText(verdict, "")
		p.wantAddress(sample)
	})
}

func TestAHungBackEndIsSeenToWaitThenToFail(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		p.run(ownClock + `; window.silence = 1e9`)
		p.setBackEnd(hung)
		p.clickAt(p.fieldCell(1, 1))
		p.await(`[$('#puyo-result').dataset.status, $('#total-chains').innerText, $('#steps').innerText]`, "waiting,–,")

		p.run(`window.silence = 200`)
		p.clickAt(p.fieldCell(1, 1))
		p.wantPart("#puyo-problem", "does not answer")
		p.await(`$('#puyo-stage').dataset.status`, "failed")

		p.setBackEnd(working)
		p.wantText("#total-chains", "3")
		p.wantText("#puyo-problem", "(hidden)")
		p.wantText("#banner", "(hidden)")
	})
}

func TestEverythingRecoversByItself(t *testing.T) {
	story(t, device{phone: true}, line+"CP-ZY", func(p *tab) {
		const boardTop = `$('#board').getBoundingClientRect().top + scrollY`
		before := get[string](p, "String("+boardTop+")")
		p.setBackEnd(dead)
		p.click("#candy-tools [value=Y]")
		p.clickAt(p.boardCell(1, 1))
		p.click("#heat")
		p.wantInView("#banner")
		p.await(boardTop, before)

		p.visit(puzzle)
		p.click("#play")
		p.wantPart("#toast", "does not answer")
		p.click("#solve")
		p.wantPart("#solve-outcome", "does not answer")

		p.setBackEnd(working)
		p.wantText(verdict, "One solution: it is unique.")
		p.wantText("#banner", "(hidden)")
		p.await(`$('#goal-n').value`, "3")
		p.click("#game [value=candy]")
		p.click("#show-best")
		p.wantText("#swap-length", "2")
	})
}

func TestThePageOutlivesItsServer(t *testing.T) {
	p := open(t, server, device{}, endless)
	p.click("#solve")
	p.wantText("#solve", "Stop")
	p.host.stopServer()
	p.visit(tsu + "&field=RRR000")
	p.clickAt(p.fieldCell(4, 1))
	p.wantPart("#banner", "does not answer")
	p.wantPainted("RRRR..")
	p.host.startServer()
	p.wantText("#total-chains", "1")
	p.wantText("#banner", "(hidden)")
}

func TestTheBoardIsDrawnWhileTheBackEndLoads(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		p.beforeEachLoad(`window.start = new Promise((begin, fail) => Object.assign(window, { begin, fail })); start.catch(() => {})`)
		p.post("/refresh", nil)
		p.wantText("#loading", "Loading…")
		p.wantPainted("RRYGG.")
		p.run(`begin()`)
		p.wantText("#total-chains", "3")
		p.await(`$('#loading')`, "null")

		p.post("/refresh", nil)
		p.wantText("#loading", "Loading…")
		p.run(`fail(new Error('no WebAssembly'))`)
		p.wantPart("#banner", "This browser can’t run the page")
	})
}

func TestQuickMovesKeepTheirOrder(t *testing.T) {
	story(t, device{}, puzzle, func(p *tab) {
		p.click("#play-by-hand")
		p.setBackEnd(held)
		p.clickAt(p.fieldCell(1, 8))
		p.clickAt(p.fieldCell(6, 8))
		p.release()
		p.wantAddress(strings.Replace(puzzle, "GR-GB", "GR1N-GB6N", 1))
		p.wantText("#goal-status", "Goal not met")
	})
}

func TestAnUnfinishedFormHasNoResult(t *testing.T) {
	story(t, device{}, puzzle, func(p *tab) {
		p.click("#solve")
		p.wantText(verdict, "One solution: it is unique.")
		p.retype("#goal-n", "")
		p.wantText(verdict, "")
		p.pick("#goal-kind", "places")
		p.await(`[...$('#goal-of').options].some((option) => option.value === 'garbage')`, "false")
		p.click("#solve")
		p.wantPart("#solve-outcome", "A number is missing")
		p.wantText("#total-chains", "–")
		p.retype("#goal-n", "2")
		p.await(`location.hash.split('goal=')[1]`, "places%3Aall%3E%3D2%26clear%3Aall")

		p.visit(tsu + "&moves=1.1.1.1.1.1")
		p.retype("#moves input", "15")
		p.retype("#moves input:nth-child(2)", "4")
		p.wantPart("#puyo-problem", "out of range")
		p.pick("#language", "ko") // draws the list again
		p.await(`[...document.querySelectorAll('#moves input')].map((input) => input.value)`, "15,4,1,1,1,1")
		p.retype("#moves input", "12")
		p.wantAddress(tsu + "&moves=12.4.1.1.1.1")
		p.wantText("#puyo-problem", "(hidden)")
	})
}
