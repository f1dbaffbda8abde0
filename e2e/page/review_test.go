//go:build e2e

package page

import (
	"strconv"
	"testing"
)

// buried has a 4-chain, whose trigger the second move buries.
const buried = tsu + "&field=0RGB00-RGBY00-RGBY00-RGBY00&moves=PP5N-RB5N-GG6N-YY-BB"

const shownMove = `$('.graph').ariaValueNow`

func TestReviewingAGame(t *testing.T) {
	onEachDevice(t, buried, func(p *tab) {
		p.showPanel("moves")
		p.click("a.to-review")
		p.wantPart(".finding", "buried the trigger of your 4-chain")
		p.await(`[`+shownMove+`, $('.graph').querySelectorAll('span').length]`, "2,3")
		p.push("better")
		p.wantPart(".brief", "A 4-chain is ready")
		p.push("forward")
		p.reload()
		p.await(shownMove, "3")
		p.click(".graph span:first-of-type")
		p.await(shownMove, "1")
		p.push("next-finding", "try-again")
		p.wantScreen("practice")
		p.await(`location.hash.includes('PP5N-RB-GG-YY-BB')`, "true")
		p.play(1)
		p.await(`location.hash.includes('PP5N-RB1N-GG')`, "true")
		p.back()
		p.await(shownMove, "2")

		p.visit("#/review")
		p.click(".items a")
		p.await(`$('.graph').querySelectorAll('span').length`, "2")
	})
}

func TestGuessingTheMoves(t *testing.T) {
	onEachDevice(t, "#/guess?"+buried[1:], func(p *tab) {
		p.play(5)
		p.wantPart(".brief", "The same as the player")
		p.reload()
		p.play(1)
		p.wantPart(".brief", "The player chose 5N. Your 1N")
		p.push("take-back")
		p.play(5) // a second try does not count
		p.wantPart(".brief", "1 of 2")
		p.push("skip")
		p.wantPart(".ending", "1 of 2")
	})
}

func TestDrillingAForm(t *testing.T) {
	onEachDevice(t, "#/practice", func(p *tab) {
		p.showPanel("drills")
		p.retype("[name=sequence]", "1")
		p.click("button[value=right]")
		p.click("button[value=GTR]")
		p.wantPart(".drill", "GTR can still be finished")
		p.play(6) // two reds, where the floor must differ from the cell above it
		p.wantPart(".drill", "can’t be finished")
		p.push("key")
		p.await(`$('.key-line') !== null`, "true")
		p.wantPart(".drill", "can’t be finished")
		p.visit("#/work") // the form is kept with its game
		p.wantPart(".item", "GTR")
		p.click(".item")
		p.wantPart(".drill", "can’t be finished")
		p.push("key", "take-back")
		p.reload()
		for moves := 0; moves < 12 && get[bool](p, `$('[name=quickest]') !== null`); moves++ {
			p.push("quickest")
			p.wantPart(".drill", "Quickest")
			p.push("drop")
			p.await(`$('.brief .hint').innerText.startsWith('`+strconv.Itoa(moves+1)+` move')`, "true")
		}
		p.wantPart(".ending", "You built GTR")
		p.push("same-pairs")
		p.wantPart(".brief", "0 moves")

		p.visit("#/form?new")
		p.retype("textarea", "name: <b>Mine\nAAAA..")
		p.wantPart(".problem", "would pop")
		p.retype("textarea", "name: <b>Mine\nAAAB..")
		p.click(".forms button")
		p.wantPart(".drill", "<b>Mine can still be finished")
		p.visit("#/work")
		p.wantPart(".items", "<b>Mine")
	})
}
