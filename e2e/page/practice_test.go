//go:build e2e

package page

import (
	"strings"
	"testing"
)

// record is a game whose colors are not those that a sequence has.
const record = tsu + "&moves=RG1N-RG2N-RG3N-GP4N-PP5N-BB6N"

const placedPairs = `location.hash.match(/[RGBYP]{2}\d/g)?.length ?? 0`

func TestPracticingASequence(t *testing.T) {
	story(t, device{}, sample, func(p *tab) {
		p.pick("#speed", "4")
		p.retype("#sequence", "65537")
		p.click("#practice")
		p.wantPart("#practice-note", "from 1 to 65536")
		p.retype("#sequence", "1")
		p.click("#practice")
		p.wantPart("#practice-note", "sequence 1,")
		p.await(`location.hash.split('-').length`, "128")
		p.await(`[$('#next-pairs').children.length, $('#puzzle').hidden]`, "2,true")

		p.setBackEnd(slow)
		p.clickAt(p.fieldCell(1, 8))
		p.clickAt(p.fieldCell(2, 8))
		p.await(placedPairs, "2")
		p.setBackEnd(working)
		p.click("#take-back")
		p.await(placedPairs, "1")

		p.click("#advise")
		p.wantPart("#advise-verdict", "It aims at a chain of")
		advised := get[string](p, `/\((..)\)/.exec($('#advise-verdict').innerText)[1]`)
		// The page itself steps in at the bot's third move, however slow the test is to look.
		p.run(`await load('store.js').then((store) => store.onChange(() => {
			if (store.state.puyo.moves[3].placement) queueMicrotask(() => $('#to-start').click());
		}))`)
		p.click("#autoplay")
		p.await(placedPairs, "4")
		p.await(`location.hash.split('-')[1].slice(2)`, advised)
		p.wantText("#autoplay", "Bot plays") // doing anything stops the bot

		p.reload()
		p.wantPart("#practice-note", "sequence 1,")
		p.clickAt(p.fieldCell(6, 8)) // play goes on where it stopped
		p.await(placedPairs, "5")

		p.click("#puyo-clear")
		p.click("#undo")
		p.settle()
		p.await(`$('#puyo-tools :checked').value`, "place")
		p.setBackEnd(hung)
		p.click("#autoplay")
		p.await(`$('#puyo-stage').dataset.status !== ''`, "true")
	})
}

func TestARecordIsCoachedAndContinued(t *testing.T) {
	story(t, device{phone: true}, record, func(p *tab) {
		p.click("#steps li:nth-child(3) button")
		p.click("#keys")
		p.wantText("#key-list li", "Green ×1 in column 1: 1-chain, 40 points")
		p.wantInView("#key-list li")
		p.click("#step-back")
		p.wantPart("#key-list li", "×2")

		p.click("#to-end")
		p.click("#more-pairs")
		p.await(`[...new Set(new URLSearchParams(location.hash).get('moves').match(/[RGBYP]/g))].sort()`, "B,G,P,R")
		p.settle()
		p.clickAt(p.fieldCell(6, 8))
		p.await(placedPairs, "7")

		p.visit(sample)
		p.wantPart("#key-list", "Step forward")
	})
}

func TestTheCoachIsInViewAndLegible(t *testing.T) {
	p := open(t, server, device{}, tsu+"&moves="+strings.Repeat("RR1N-RR1N-", 10)+"RG1N-RG2N-RG3N-GP4N-PP5N-BB")
	p.click("#keys")
	for _, size := range [][2]int64{{1280, 800}, {1024, 700}, {360, 640}} {
		p.resize(int(size[0]), int(size[1]))
		p.click("#advise")
		p.wantPart("#advise-verdict", "It aims at")
		for _, part := range []string{"#advise-verdict", "#key-list", "#advise"} {
			p.wantInView(part)
		}
	}

	p.click("#to-start") // the bot also advises on the first move of a game under way
	p.click("#advise")
	p.wantPart("#advise-verdict", "Column")

	// Two more marks, in a cell that neither the bot nor the keys use.
	p.await(`load('practice/marks.js').then(({ addMarks, layOutMarks }) => {
		window.added ??= addMarks(() => ['move', 'key'].map((kind) => ({ kind, row: 2, column: 6, letter: 'R' })));
		return Object.values(layOutMarks()).map((marks) => marks.filter(({ row }) => row === 2).map(({ kind }) => kind)).join('/');
	})`, "move/key")
}

func TestTheBoardAskedForLastIsTheOneThatOpens(t *testing.T) {
	p := open(t, server, device{}, sample)
	for _, c := range [][3]string{{"#practice", "#new-puzzle", "goal"}, {"#new-puzzle", "#practice", "sequence"}} {
		p.setBackEnd(held)
		p.run(`$('` + c[0] + `').click()`)
		p.setBackEnd(dead) // so that the first is answered first
		p.run(`$('` + c[1] + `').click()`)
		p.run(`await release().then(() => new Promise((read) => setTimeout(read, 100)))`)
		p.setBackEnd(working)
		p.await(`new URLSearchParams(location.hash).has('`+c[2]+`')`, "true")
	}
}
