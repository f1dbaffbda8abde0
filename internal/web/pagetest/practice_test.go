package pagetest

import "testing"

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

		p.clickAt(p.fieldCell(1, 8))
		p.clickAt(p.fieldCell(2, 8))
		p.await(placedPairs, "2")
		p.click("#take-back")
		p.await(placedPairs, "1")

		p.click("#advise")
		p.wantPart("#advise-verdict", "It aims at a chain of")
		advised := get[string](p, `/\((..)\)/.exec($('#advise-verdict').innerText)[1]`)
		p.click("#autoplay")
		p.await(`location.hash.split('-')[3].length > 2`, "true")
		p.await(`location.hash.split('-')[1].slice(2)`, advised)
		p.click("#to-start") // doing anything stops the bot
		p.wantText("#autoplay", "Bot plays")

		p.reload()
		p.wantPart("#practice-note", "sequence 1,")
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
	})
}
