//go:build e2e

package page

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var screenshots = flag.String("screenshots", "", "save a picture of every view, and of each failure, in this `folder`")

const rashomon = tsu + "&field=00RY00-0RRYY0-0GGBB0-RRGBYY-RBRYGY-YYBGRR-YBBGGR-RGRYBY-RRGBYY-GGXXBB&moves=RG-BG-BY-BY-RG-RY&goal=clear%3Aall&title=Rashomon&author=%CF%80"

// TestEveryViewFits visits each view on each device.
func TestEveryViewFits(t *testing.T) {
	devices := []device{{dark: true, language: "en"}, {phone: true, language: "ja"}, {phone: true, sideways: true, dark: true, language: "ko"}}
	if *screenshots != "" {
		devices = nil
		for i := range 18 {
			devices = append(devices, device{phone: i >= 6, sideways: i >= 12, dark: i%2 == 1, language: []string{"en", "ko", "ja"}[i/2%3]})
		}
	}
	for _, d := range devices {
		name := fmt.Sprintf("%s-%s-%s", choose(d.sideways, "sideways", choose(d.phone, "phone", "desktop")), choose(d.dark, "dark", "light"), d.language)
		t.Run(name, func(t *testing.T) {
			p := open(t, staticSite, d, "")
			tour(p, func(view string) {
				p.Helper()
				p.inspect(name + "-" + view)
			})
		})
	}
}

func tour(p *tab, look func(view string)) {
	look("home")
	p.visit("#/puzzles")
	look("puzzles")
	p.visit(rashomon)
	p.push("hint")
	p.await(`$('.advice') !== null`, "true")
	look("puzzle")
	p.push("share")
	look("share")
	p.visit("#/ladder")
	p.solveUnaided()
	look("ladder")
	p.drop("Examples.txt", "Rashomon https://a.example/"+rashomon+"\nFirst https://a.example/"+puzzle+"\nHard https://a.example/"+hardPuzzle)
	p.await(`$('.entries canvas') !== null`, "true")
	look("collection")

	p.visit(tsu + "&field=B00000-BB000Y-RGY0BY-RRGYBB-GGYYRR&moves=RG1N-YB6N-GR-YY-BR&sequence=1")
	p.push("key", "advise")
	p.await(`$('.advice') && $('.key-line') !== null`, "true")
	look("practice")
	p.showPanel("moves")
	look("moves")
	p.visit("#/review")
	look("games")
	p.click("a.example")
	p.await(`$('.finding') !== null`, "true")
	look("review")
	p.visit("#/guess?" + buried[1:])
	look("guess")
	p.visit("#/form?new")
	look("form")
	p.click(".forms button")
	p.await(`$('.drill') && $('.key-line') !== null`, "true")
	look("drill")

	p.visit(tsu + "&field=BRGBRR-RYGYRP-RBBRPG-RBYPYG-YGBRYY-GRPRGR-RGGRYY-GRBPRY-PPGGBY-GPBBGR-GGBPRR-PRPBPY")
	p.push("last", "back")
	look("simulator")
	p.push("examples")
	look("examples")
	p.visit(simulate(hardPuzzle))
	p.showPanel("puzzle")
	p.click("summary")
	p.push("solve", "find-order")
	p.await(`document.querySelectorAll('progress').length`, "0")
	look("author")

	p.visit("#/candy")
	p.push("best")
	look("swap")
	p.push("heat")
	look("heat")
	p.push("menu")
	look("menu")

	p.openProgram("11559.js", "const rows = require('fs').readFileSync(0, 'utf8').trim().split('\\n');\n// 연쇄 / 連鎖\nconsole.log(rows.some((row) => /(\\w)\\1{3}/.test(row)) ? 1 : 0);\n")
	p.patience = longPatience
	p.push("check")
	p.await(`$('.report') !== null && !$('.picture:not(:has(img))')`, "true")
	look("check")
	tourVersus(p, look)
	p.visit("#/work")
	look("work")
}

func TestPlayFitsEveryScreen(t *testing.T) {
	p := open(t, server, phone, "")
	long := strings.Replace(endless, "goal=chain%3D8", "goal=connected%3Acolored%3E%3D12%26clear%3Agarbage&title="+strings.Repeat("Long+", 16), 1)
	for _, size := range [][2]int{{320, 568}, {360, 560}, {375, 553}, {390, 720}, {568, 320}, {740, 340}, {768, 1024}, {1024, 700}, {1920, 1080}} {
		p.resize(size[0], size[1])
		for i, link := range []string{long, rashomon, record, "#/review?" + buried[1:], simulate(hardPuzzle), candySample} {
			p.visit(link)
			p.inspect(fmt.Sprintf("%dx%d-%d", size[0], size[1], i))
		}
	}
}

// inspect checks that nothing sticks out, is cut off or covers a control, and that every control has a name.
func (p *tab) inspect(name string) {
	p.Helper()
	p.settle()
	p.await(`document.getAnimations().some((a) => a.playState === 'running' && a.effect.getTiming().iterations === 1)`, "false")
	faults := get[[]string](p, block(`const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const say = (fault) => (e) => e.outerHTML.slice(0, 90) + ' ' + fault, box = (e) => e.getBoundingClientRect();
		const isNamed = (e) => e.ariaLabel || e.labels?.[0]?.textContent.trim() || (e.matches('button, a') && e.textContent.trim());
		const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
		const parts = shown('.fixed header :is(a, button, h1:not(.repeated)), :is(.table, .candy-table, .bout) :is(.arena, .afterward, .field, .frame, .next, .counters, .playback, .palette, .totals, .story, .tool, .pad button, .dock > button, .brief p)');
		return [
			...shown('body *').filter((e) => !e.closest('.viewport, .editor, svg') && box(e).right > visualViewport.width * visualViewport.scale + 1).map(say('sticks out')),
			...shown('html, .card, dialog, .totals div, .steps, .moves, .tool, .dock > button').filter((e) => e.scrollWidth > e.clientWidth + 1).map(say('overflows')),
			...shown('html:has(.fixed), .story').filter((e) => e.scrollHeight > e.clientHeight + 2).map(say('scrolls')),
			...parts.filter((e) => box(e).top < -1 || box(e).bottom > innerHeight + 1).map(say('is off the screen')),
			...parts.filter((e) => parts.some((other) => !e.contains(other) && !other.contains(e) && overlap(box(e), box(other)))).map(say('overlaps')),
			...shown('.pad button').filter((e) => Math.min(box(e).width, box(e).height) < 44).map(say('is too small for a thumb')),
			...shown('a, button, input, select, textarea, [role=application]').filter((e) => !isNamed(e)).map(say('has no name')),
		]`))
	for _, fault := range faults {
		p.Errorf("%s: %s", name, fault)
	}
	p.screenshot(name)
}

func (p *tab) screenshot(name string) {
	p.Helper()
	if *screenshots != "" {
		var picture []byte
		p.must(p.call("GET", "/screenshot", nil, &picture))
		p.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
	}
}
