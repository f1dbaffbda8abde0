//go:build e2e

package page

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

var screenshots = flag.String("screenshots", "", "save a picture of every view in this `folder`")

// TestEveryViewFits visits each view on each device. The transport makes no difference to the looks.
func TestEveryViewFits(t *testing.T) {
	devices := []device{{dark: true, language: "en"}, {phone: true, language: "ja"}, {phone: true, dark: true, language: "ko"}}
	if *screenshots != "" {
		devices = append(devices, device{language: "ko"}, device{language: "ja"}, device{phone: true, language: "en"})
	}
	for _, d := range devices {
		name := fmt.Sprintf("%s-%s-%s", choose(d.phone, "phone", "desktop"), choose(d.dark, "dark", "light"), d.language)
		t.Run(name, func(t *testing.T) {
			p := open(t, server, d, "")
			look := func(view string) {
				p.Helper()
				p.inspect(name + "-" + view)
			}
			p.click("#steps li:nth-child(2) button")
			look("chain")
			p.click("#open-examples")
			look("examples")
			p.click("#gallery [value=rashomon]")
			p.click("#solve")
			p.click("#solutions input")
			p.settle()
			p.click("#steps li:nth-child(7) button")
			look("puzzle")
			p.click("#open-share")
			p.click("#formats [value=puyonexus]")
			look("share")
			p.click("#share [data-close]")
			p.visit(hardPuzzle)
			p.click("#authoring summary")
			p.click("#find-order")
			p.await(`$('#find-order-outcome .found') !== null`, "true")
			look("author")
			p.visit(record)
			p.click("#to-end")
			p.click("#step-back")
			p.click("#keys")
			p.click("#advise")
			p.await(`$('#advise-verdict').matches('.found')`, "true")
			look("practice")
			p.click("#game [value=candy]")
			p.click("#show-best")
			look("swap")
			p.click("#heat")
			look("heat")
			p.click("#open-help")
			look("help")
			p.click("#help [data-close]")
			p.setBackEnd(dead)
			p.click("#candy-rules [value=region]")
			look("down")
		})
	}
}

func TestLargeTotalsFitTheNarrowestPhone(t *testing.T) {
	p := open(t, server, device{phone: true}, tsu+"&field=BRGBRR-RYGYRP-RBBRPG-RBYPYG-YGBRYY-GRPRGR-RGGRYY-GRBPRY-PPGGBY-GPBBGR-GGBPRR-PRPBPY")
	p.resize(320, 568)
	p.click("#to-end")
	for _, language := range []string{"en", "ko", "ja"} {
		p.pick("#language", language)
		p.inspect("narrow-" + language)
		p.await(`$('#puzzle-level').offsetTop - $('#puzzle-size').offsetTop`, "0")
	}
}

// inspect checks that nothing sticks out or is cut off, and that every control has a name.
func (p *tab) inspect(name string) {
	p.Helper()
	p.settle()
	faults := get[[]string](p, block(`const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const say = (fault) => (e) => e.outerHTML.slice(0, 90) + ' ' + fault;
		const isNamed = (e) => e.ariaLabel || e.labels?.[0]?.textContent.trim() || (e.matches('button') && e.textContent.trim());
		return [
			...shown('body *').filter((e) => !e.closest('.viewport, svg') && e.getBoundingClientRect().right > screen.width + 1 && screen.width < 500).map(say('sticks out')),
			...shown('html, .card, dialog, .totals, .totals div, .hud, .steps, .moves').filter((e) => e.scrollWidth > e.clientWidth + 1).map(say('overflows')),
			...shown('button, input, select, textarea, [role=application]').filter((e) => !isNamed(e)).map(say('has no name')),
		]`))
	for _, fault := range faults {
		p.Errorf("%s: %s", name, fault)
	}
	if *screenshots != "" {
		var picture []byte
		p.must(p.call("GET", "/screenshot", nil, &picture))
		p.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
	}
}
