package pagetest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save a picture of every view in this `folder`")

// TestEveryViewFits visits each view on each device.
func TestEveryViewFits(t *testing.T) {
	for _, d := range []device{{dark: true}, {korean: true}, {phone: true}, {phone: true, dark: true, korean: true}} {
		name := fmt.Sprintf("%s-%s-%s", choose(d.phone, "phone", "desktop"), choose(d.dark, "dark", "light"), choose(d.korean, "ko", "en"))
		t.Run(name, func(t *testing.T) {
			p := open(t, d, "")
			look := func(view string) {
				p.Helper()
				p.inspect(name+"-"+view, d)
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
			p.click("#game [value=candy]")
			p.click("#show-best")
			look("swap")
			p.click("#heat")
			look("heat")
			p.click("#open-help")
			look("help")
		})
	}
}

// inspect checks that nothing sticks out or is cut off, and that every control has a name.
func (p *tab) inspect(name string, d device) {
	p.Helper()
	p.settle()
	faults := get[[]string](p, `const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const say = (fault) => (e) => e.outerHTML.slice(0, 90) + ' ' + fault;
		const isNamed = (e) => e.ariaLabel || e.labels?.[0]?.textContent.trim() || (e.matches('button') && e.textContent.trim());
		[
			...shown('body *').filter((e) => !e.closest('.viewport, svg') && e.getBoundingClientRect().right > screen.width + 1 && screen.width < 500).map(say('sticks out')),
			...shown('html, .card, dialog, .totals div, .hud, .steps, .moves').filter((e) => e.scrollWidth > e.clientWidth + 1).map(say('overflows')),
			...shown('button, input, select, textarea, [role=application]').filter((e) => !isNamed(e)).map(say('has no name')),
		]`)
	for _, fault := range faults {
		p.Errorf("%s: %s", name, fault)
	}
	if *screenshots != "" {
		p.saveScreenshot(name, d.phone && get[bool](p, `!$('dialog[open]')`))
	}
}

func (p *tab) saveScreenshot(name string, wholePage bool) {
	p.do(chromedp.MouseEvent("mouseMoved", 0, 0))
	p.run(`scrollTo(0, 0); new Promise((done) => setTimeout(done, 400))`) // for the candies to stop sliding
	capture := chromedp.CaptureScreenshot()
	if wholePage {
		capture = chromedp.FullScreenshot(100)
	}
	picture, err := chromedp.Run(p.ctx, capture)
	p.must(err)
	p.must(os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
}
