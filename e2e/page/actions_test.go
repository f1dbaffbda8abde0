package page

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	p.must(chromedp.Do(ctx, actions...))
}

// helpers are at hand in every script. The site keeps its modules in a folder named after their version.
const helpers = `const $ = (selector) => document.querySelector(selector);
	const load = (name) => import(new URL(name, $('script[src$="js/main.js"]').src));`

func evaluate[T any](p *tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T]("{"+helpers+script+"}", chromedp.EvalAwaitPromise))
}

// get returns the value of a script.
func get[T any](p *tab, script string) T {
	p.Helper()
	value, err := evaluate[T](p, script)
	p.must(err)
	return value
}

func (p *tab) run(script string) {
	p.Helper()
	get[chromedp.Void](p, script)
}

// await waits until a script's value, as text, is the wanted one.
func (p *tab) await(script, want string) {
	p.Helper()
	p.awaitMatch(script, want, func(got string) bool { return got == want })
}

func (p *tab) awaitMatch(script, want string, matches func(string) bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		got, err := evaluate[string](p, "Promise.resolve("+script+").then(String)")
		if err == nil && matches(got) {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s\n got %q (error: %v)\nwant %q", script, got, err, want)
		}
	}
}

// settle waits until the page has its answers, and has painted them.
func (p *tab) settle() {
	p.Helper()
	p.await(`$('body[data-ready] main').ariaBusy`, "false")
	p.run(`new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))`)
}

func visibleText(selector string) string {
	return fmt.Sprintf(`$(%[1]q).checkVisibility() ? $(%[1]q).innerText.replace(/\s+/g, ' ') : '(hidden)'`, selector)
}

func (p *tab) wantText(selector, want string) {
	p.Helper()
	p.await(visibleText(selector), want)
}

func (p *tab) wantPart(selector, want string) {
	p.Helper()
	p.awaitMatch(visibleText(selector), want, func(got string) bool { return strings.Contains(got, want) })
}

func (p *tab) wantAddress(want string) {
	p.Helper()
	p.await("location.hash", want)
}

// wantInView waits until all of an element is on the screen.
func (p *tab) wantInView(selector string) {
	p.Helper()
	p.await(fmt.Sprintf(`(({ top, bottom, height }) => height > 0 && top > -1 && bottom < innerHeight + 1)($(%q).getBoundingClientRect())`, selector), "true")
}

// visit goes to a page link without loading the page again.
func (p *tab) visit(fragment string) {
	p.Helper()
	p.run(fmt.Sprintf(`new Promise((done) => { addEventListener('popstate', () => done()); location.hash = %q; })`, fragment))
}

func (p *tab) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// retype replaces what a box holds, key by key.
func (p *tab) retype(selector, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).focus(); $(%[1]q).select()`, selector))
	p.press("\b" + text)
}

type point struct{ X, Y float64 }

// click lets the page settle first, or an answer could move the element between the aim and the press.
func (p *tab) click(selector string) {
	p.Helper()
	p.settle()
	p.clickWhileBusy(selector)
}

// clickWhileBusy presses the middle of an element with the mouse, once it is enabled and nothing covers it.
func (p *tab) clickWhileBusy(selector string) {
	p.Helper()
	middle := fmt.Sprintf(`const target = $(%q); target.scrollIntoView({ block: 'nearest' });
		const box = target.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;`, selector)
	const isReady = `const isMoving = document.getAnimations().some((a) => a instanceof CSSAnimation);
		return !isMoving && target.ariaDisabled !== 'true' && target.contains(document.elementFromPoint(X, Y));`
	p.await("(() => {"+middle+isReady+"})()", "true")
	at := get[point](p, middle+"window.clicked = new Promise((done) => addEventListener('click', () => done(), { once: true })); ({ X, Y })")
	p.clickAt(at)
	p.run("clicked") // that of a tap comes a moment after the finger has left
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// tabTo presses Tab until the element has the focus.
func (p *tab) tabTo(selector string) {
	p.Helper()
	for range 80 {
		if get[bool](p, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			return
		}
		p.press("\t")
	}
	p.Fatalf("Tab never reaches %s", selector)
}

func (p *tab) pick(selector, value string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).value = %[2]q; for (const type of ['input', 'change']) $(%[1]q).dispatchEvent(new Event(type, { bubbles: true }))`, selector, value))
}

func (p *tab) allowClipboard() {
	p.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: name},
			Setting:          browser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		})
		p.must(err)
	}
}

// clipboard is held by the one tab that uses the browser's clipboard, which all share.
var clipboard sync.Mutex

// paste puts text on the clipboard, and pastes it wherever the focus is.
func (p *tab) paste(text string) {
	p.Helper()
	clipboard.Lock()
	defer clipboard.Unlock()
	p.allowClipboard()
	p.run(fmt.Sprintf(`navigator.clipboard.writeText(%q)`, text))
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Commands: []string{"paste"}})
	p.must(err)
}

// fieldCell is the middle of a cell of the puyo field, with row 1 on the floor.
func (p *tab) fieldCell(column, row int) point {
	p.Helper()
	return get[point](p, fmt.Sprintf(`$('#field').scrollIntoView({ block: 'nearest' });
		const box = $('#field').getBoundingClientRect(), side = box.width / 6.4;
		({ X: box.left + (%d - 0.3) * side, Y: box.bottom - (%d + 0.1) * side })`, column, row))
}

// boardCell is the middle of a cell of the candy board, with row 1 at the top.
func (p *tab) boardCell(row, column int) point {
	p.Helper()
	return get[point](p, fmt.Sprintf(`load('candy/viewport.js').then(({ canvas, origin, side }) => {
		canvas.scrollIntoView({ block: 'nearest' });
		const box = canvas.getBoundingClientRect();
		return { X: box.left + origin().x + (%d - 0.5) * side, Y: box.top + origin().y + (%d - 0.5) * side };
	})`, column, row))
}

// clickAt taps on a phone.
func (p *tab) clickAt(at point, options ...chromedp.MouseOption) {
	p.Helper()
	if p.device.phone {
		p.swipe(0, at)
		return
	}
	p.do(chromedp.MouseClickXY(at.X, at.Y, options...))
}

// drag moves in one jump, as a fast hand does.
func (p *tab) drag(from, to point) {
	p.Helper()
	p.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y, 1))
}

// wantPainted reads the field's lowest rows back from the pixels of its canvas.
func (p *tab) wantPainted(rows ...string) {
	p.Helper()
	p.await(fmt.Sprintf(`(() => {
		const field = $('#field'), side = field.width / 6.4;
		const copy = new OffscreenCanvas(field.width, field.height).getContext('2d', { willReadFrequently: true });
		copy.drawImage(field, 0, 0);
		const colors = { R: [247, 72, 90], G: [60, 203, 98], B: [63, 140, 251], Y: [255, 207, 51], P: [178, 100, 245], '#': [170, 179, 204] };
		const letterAt = (column, row) => {
			const pixel = copy.getImageData((column + 0.98) * side, field.height - (row + 0.1) * side, 1, 1).data;
			const distance = (letter) => Math.hypot(...colors[letter].map((value, i) => value - pixel[i]));
			return pixel[3] < 250 ? '.' : Object.keys(colors).sort((a, b) => distance(a) - distance(b))[0];
		};
		return Array.from({ length: %d }, (_, i) => [0, 1, 2, 3, 4, 5].map((column) => letterAt(column, i + 1)).join('')).reverse().join('/');
	})()`, len(rows)), strings.Join(rows, "/"))
}
