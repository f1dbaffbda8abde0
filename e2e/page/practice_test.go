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
	onEachDevice(t, "#/practice", func(p *tab) {
		p.showPanel("moves")
		p.showPanel("choose-game")
		p.retype("[name=sequence]", "65537")
		p.push("start")
		p.wantToast("from 1 to 65,536")
		p.retype("[name=sequence]", "1")
		p.push("start")
		p.wantPart(".brief", "Sequence 1 ")
		p.await(`[location.hash.split('-').length, $('.next ol').children.length]`, "128,2")

		p.setBackEnd(slow)
		p.play(1, 2)
		p.await(placedPairs, "2")
		p.setBackEnd(working)
		p.push("take-back")
		p.await(placedPairs, "1")

		p.push("advise")
		p.wantPart(".advice", "Aims at")
		advised := get[string](p, `/\((..)\)/.exec($('.advice').innerText)[1]`)
		// The page itself steps in at the bot's third move, however slow the test is to look.
		p.run(`const { shelf } = await load('core/shelf.js'), stop = shelf.watch(() => queueMicrotask(() => {
			if ((` + placedPairs + `) === 4) [stop(), $('[name=first]').click()];
		}))`)
		p.push("autoplay")
		p.await(placedPairs, "4")
		p.await(`location.hash.split('-')[1].slice(2)`, advised)
		p.await(`$('[name=autoplay]').ariaPressed`, "false") // doing anything stops the bot

		p.push("key")
		p.reload()
		p.await(`$('[name=key]').ariaPressed`, "true")
		p.push("right", "turn-right", "drop") // play goes on where it stopped
		p.await(`location.hash.split('-')[4].slice(2)`, "45")

		p.push("new-game") // the sequence is kept, and so is the last game
		p.await(`[`+placedPairs+`, location.hash.endsWith('sequence=1')]`, "0,true")
		p.back()
		p.await(placedPairs, "5")
	})
}

func TestTheKeysAlwaysWork(t *testing.T) {
	p := open(t, server, desktop, tsu+"&moves=RG1N-RG2N-RG-RG-RG-RG-RG-RG")
	for _, c := range [][3]string{
		{button("take-back"), left + " ", "RG2N-RG-"}, {button("key"), right + "x" + down, "RG2N-RG45-RG-"},
		{".steps li:last-child button", "z" + down, "RG45-RG32-RG-"}, {button("speed"), down, "RG32-RG3N-RG-"},
	} {
		p.click(c[0])
		p.settle()
		p.press(c[1])
		p.await(`location.hash.includes('`+c[2]+`')`, "true")
		p.await(`$('[name=play]').ariaLabel`, "Play")
	}
}

func TestARecordIsReplayedAndPlayedOnFrom(t *testing.T) {
	onEachDevice(t, record, func(p *tab) {
		p.wantText(counter, "Move 0 / 6")
		p.push("play")
		p.wantPart(".ending", "Every pair is played")
		p.showPanel("moves")
		p.click(".steps li:nth-child(3) button")
		p.push("key")
		p.wantText(".key-line", "Green ×1 in column 1: 1-chain, 40 points")
		p.push("take-back") // while looking back, it only looks further
		p.wantPart(".key-line", "×2")

		p.play(3) // as it was played
		p.wantText(counter, "Move 3 / 6")
		p.wantAddress(record)

		p.play(6, 6)
		p.wantAddress(tsu + "&moves=RG1N-RG2N-RG3N-GP6N-PP6N-BB")
		p.wantToast("The game as it was is in My work")
		p.await(saved("practice")+".at(-1)", record[1:])
		p.back()
		p.wantAddress(record)

		p.push("more-pairs")
		p.await(`[...new Set(new URLSearchParams(location.hash).get('moves').match(/[RGBYP]/g))].sort()`, "B,G,P,R")
		p.settle()
		p.play(6)
		p.await(placedPairs, "7")
	})
}

func TestTheCounterCountsMoves(t *testing.T) {
	p := open(t, server, desktop, tsu+"&moves=RR1N-RR1N-GG1N")
	p.push("last")
	p.wantText(counter, "Move 3 / 3")
}

func TestLosingOffersTheNextStep(t *testing.T) {
	tall := tsu + "&field=00X000" + strings.Repeat("-00X000", 10) + "&moves=RG-BB"
	onEachDevice(t, tall, func(p *tab) {
		p.play(3)
		p.wantPart(".ending", "Game over")
		p.await(`['autoplay', 'advise', 'drop'].map((name) => $('[name=' + name + ']').ariaDisabled)`, "true,true,true")
		p.push("back-out")
		p.wantAddress(tall)
		p.play(3)
		p.wantPart(".ending", "Game over")
		p.wantInView(button("again"))
		p.push("again")
		p.wantPart(".brief", "Sequence")
	})
}

func TestAnImpossibleMoveIsRefused(t *testing.T) {
	wall := tsu + "&field=0X0000" + strings.Repeat("-0X0000", 12) + "&moves=RG-RG"
	story(t, desktop, wall, func(p *tab) {
		p.play(1)
		p.wantToast("The pair can’t be played there.")
		p.wantAddress(wall)
		p.await(`$('[name=undo]').ariaDisabled`, "true")

		p.setBackEnd(held) // of two quick moves, the good one stays
		p.play(5, 1)
		p.release()
		p.wantAddress(strings.Replace(wall, "RG-", "RG5N-", 1))
	})
}
