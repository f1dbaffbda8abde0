//go:build e2e

package page

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestLookingDestroysNoWork(t *testing.T) {
	onEachDevice(t, "", func(p *tab) {
		p.click(`.jobs [href="#/practice"]`)
		p.settle()
		p.play(1, 2, 4, 5, 6)
		p.await(placedPairs, "5")
		p.back()
		p.visit(tsu)
		p.clickAt(p.fieldCell(1, 1))
		p.wantAddress(tsu + "&field=R00000")
		p.back()

		second := p.secondTab(sample)
		second.visit(record)
		second.push("last")
		p.toFront()

		p.load("#/practice")
		p.await(placedPairs, "5")
		p.load("#/simulator")
		p.wantAddress(tsu + "&field=R00000")
		p.push("clear") // starting over keeps it too
		p.load("")
		p.await(`document.querySelectorAll('.recent .item').length`, "3")
	})
}

func TestTwoTabsDoNotOverwriteEachOther(t *testing.T) {
	onEachDevice(t, line+"CP-ZY", func(p *tab) {
		paint := func(p *tab, row, column int) {
			p.toFront()
			p.click(".palette [value=Y]")
			p.clickAt(p.boardCell(row, column))
		}
		paint(p, 1, 1)
		p.wantAddress(line + "YP-ZY")
		second := p.secondTab("#/candy")
		paint(second, 1, 2)
		second.wantAddress(line + "YY-ZY")
		p.toFront()
		p.await(saved("candy"), line[1:]+"YY-ZY")
		paint(p, 2, 1)
		p.wantToast("Both versions are in My work")
		p.await(saved("candy"), line[1:]+"YP-YY,"+line[1:]+"YY-ZY")
		p.reload()
		p.wantAddress(line + "YP-YY")
	})
}

func TestNamingExportingAndImporting(t *testing.T) {
	onEachDevice(t, tsu, func(p *tab) {
		p.clickAt(p.fieldCell(1, 1))
		p.wantAddress(tsu + "&field=R00000")
		p.openProgram("main.py", "print('한글')")
		p.visit("#/work")
		p.click("li:last-child > [name=manage]")
		p.press("<GTR>" + enter)
		p.wantText("li:last-child b", "<GTR>")

		folder := p.TempDir()
		p.devTools("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": folder})
		p.push("export")
		var file []byte
		for deadline := time.Now().Add(patience); len(file) == 0 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			file, _ = os.ReadFile(filepath.Join(folder, "tilefall-work.json"))
		}
		before := get[string](p, `JSON.stringify(`+saved("")+`)`)
		p.push("remove", "restore", "remove", "remove")
		p.await(saved(""), "")

		p.drop("cut.json", string(file[:len(file)/2]))
		p.wantToast("not a whole file")
		p.drop("work.json", string(file))
		p.wantToast("Imported: 2 new, 0 here already.")
		p.drop("work.json", string(file))
		p.wantToast("Imported: 0 new, 2 here already.")
		p.await(`JSON.stringify(`+saved("")+`)`, before)
		p.reload()
		p.wantText("li:last-child b", "<GTR>")
		p.click("li:last-child .item")
		p.wantAddress(tsu + "&field=R00000")
	})
}

func TestImportedWinsCountOnce(t *testing.T) {
	p := open(t, server, desktop, "")
	for i, c := range []struct{ origin, won, want string }{{"phone", "2", "2 won"}, {"phone", "3", "3 won"}, {"laptop", "4", "7 won"}} {
		p.drop("work.json", fmt.Sprintf(`{"tilefall":"work","version":2,"items":[{"id":"a","kind":"versus","name":"","changed":%d,
			"data":{"origin":%q,"tallies":{"1":{"won":%s,"lost":0,"stars":0}}}}]}`, i, c.origin, c.won))
		p.wantToast("Imported: 1 new")
		p.visit("#/versus")
		p.wantPart("main", c.want)
	}
}

func TestAFullOrBlockedStorageIsTold(t *testing.T) {
	p := open(t, server, phone, tsu)
	p.run(`for (let size = 1 << 22, n = 0; size > 0;) try { localStorage.setItem('filler' + n++, 'x'.repeat(size)); } catch { size >>= 1; }`)
	p.clickAt(p.fieldCell(1, 1))
	p.wantPart(".banner", "storage is full")
	p.click(".banner a")
	p.wantPart(".item", "Puyo field") // it can still be exported
	p.run(`localStorage.clear()`)
	p.back()
	p.clickAt(p.fieldCell(2, 1))
	p.wantText(".banner", "(hidden)")

	p.beforeEachLoad(`addEventListener('DOMContentLoaded', () => addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true));
		document.addEventListener('readystatechange', () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } }), { once: true })`)
	p.load("#/practice")
	p.settle()
	p.play(1, 2)
	p.wantPart(".banner", "blocks storage")
	p.await(placedPairs, "2")
}

// These are what release e6b741f wrote. Add to the table, but never change a row.
func TestWorkOfVersion1OpensWhole(t *testing.T) {
	const candy = "#v=1&game=candy&rules=region&board=CPZ-YYC&swap=1.3.2.3&heat=1"
	p := open(t, server, desktop, "")
	for _, c := range []struct{ puyo, goal, screen, want string }{
		{sample, `null`, "simulator", sample},
		{record + "-RG-RG&sequence=7", `null`, "practice", record + "-RG-RG&sequence=7"},
		{hardPuzzle, `"chain>=1"`, "simulator", hardPuzzle},
		{tsu + "&moves=RG", `{"kind":"count-once","of":"R","atLeast":true,"n":5,"clear":"G"}`, "simulator", tsu + "&moves=RG&goal=count-once%3AR%3E%3D5%26clear%3AG"},
		{tsu, `{"kind":"chain","of":"","atLeast":false,"n":"","clear":""}`, "simulator", tsu + "&goal=chain%3D0"},
	} {
		p.run(fmt.Sprintf(`localStorage.clear();
			localStorage['tilefall.work'] = sessionStorage['tilefall.work'] = JSON.stringify({ version: 1, game: 'puyo', puyo: %q, candy: %q, goal: %s });
			sessionStorage['tilefall-solution-1 ' + location.pathname] = 'print(1)'`, c.puyo, candy, c.goal))
		p.load("")
		p.reload()
		p.await(saved("")+".length", "3")
		p.visit("#/" + c.screen)
		p.wantAddress(c.want)
		p.visit("#/candy")
		p.wantAddress(candy)
		p.visit("#/check")
		p.await(code, "print(1)")
	}
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	p := open(t, server, desktop, "")
	for _, work := range []string{`{`, `{"version":2,"game":"candy"}`, `{"version":1,"puyo":"#v=1&game=puyo&field=?"}`} {
		p.run(fmt.Sprintf(`localStorage['tilefall.work'] = %q`, work))
		p.reload()
		p.await(`localStorage['tilefall.work']`, work)
	}
	p.run(`const { put } = await load('core/shelf.js');
		for (const kind of ['simulator', 'candy', 'practice', 'puzzle', 'check', 'ladder', 'collection', 'later']) put({ id: kind, kind, name: '', changed: 1, data: { odd: 1 } });
		put({ id: 'mixed', kind: 'simulator', name: '', changed: 2, data: '` + candySample[1:] + `' });
		localStorage['tilefall.item.cut'] = '{"id":'`)
	for _, screen := range []string{"work", "simulator", "candy", "practice", "check", "puzzles", "ladder", "collection?id=collection"} {
		p.visit("#/" + screen)
		p.settle()
	}
	p.await(saved("")+".filter(({ odd }) => odd).length", "8")
}
