//go:build e2e

package page

import (
	"fmt"
	"strings"
)

// settle waits until the page has its answers, and has painted them.
func (p *tab) settle() {
	p.Helper()
	p.await(`$('body[data-ready] main').ariaBusy`, "false")
	p.run(`await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))`)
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
	p.run(fmt.Sprintf(`await new Promise((done) => { addEventListener('popstate', () => done()); location.hash = %q; })`, fragment))
}

func (p *tab) reload() {
	p.Helper()
	p.post("/refresh", nil)
	p.settle()
}

// retype replaces what a box holds, key by key.
func (p *tab) retype(selector, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).focus(); $(%[1]q).select()`, selector))
	p.press(backspace + text)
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
	at := get[point](p, block(middle+"window.clicked = new Promise((done) => addEventListener('click', () => done(), { once: true })); return { X, Y }"))
	p.clickAt(at)
	p.run("await window.clicked") // that of a tap comes a moment after the finger has left
}

// WebDriver's names for keys.
const (
	backspace, tabKey, enter, shift, control, escape = "\ue003", "\ue004", "\ue006", "\ue008", "\ue009", "\ue00c"
	end, left, up, right, down, deleteKey            = "\ue010", "\ue012", "\ue013", "\ue014", "\ue015", "\ue017"
)

// press types keys, with others held down.
func (p *tab) press(keys string, held ...string) {
	p.Helper()
	var actions []object
	for _, key := range held {
		actions = append(actions, object{"type": "keyDown", "value": key})
	}
	for _, key := range strings.Split(keys, "") {
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	for _, key := range held {
		actions = append(actions, object{"type": "keyUp", "value": key})
	}
	p.post("/actions", object{"actions": []object{{"type": "key", "id": "keys", "actions": actions}}})
}

// tabTo presses Tab until the element has the focus.
func (p *tab) tabTo(selector string) {
	p.Helper()
	for range 80 {
		if get[bool](p, fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) {
			return
		}
		p.press(tabKey)
	}
	p.Fatalf("Tab never reaches %s", selector)
}

func (p *tab) pick(selector, value string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).value = %[2]q; for (const type of ['input', 'change']) $(%[1]q).dispatchEvent(new Event(type, { bubbles: true }))`, selector, value))
}

// paste puts text on the clipboard, and pastes it wherever the focus is.
func (p *tab) paste(text string) {
	p.Helper()
	p.run(fmt.Sprintf(`addEventListener('copy', (event) => {
		event.clipboardData.setData('text/plain', %s);
		event.preventDefault();
		event.stopPropagation();
	}, { once: true, capture: true })`, literal(text)))
	p.press("cv", control)
}

// fieldCell is the middle of a cell of the puyo field, with row 1 on the floor.
func (p *tab) fieldCell(column, row int) point {
	p.Helper()
	return get[point](p, block(fmt.Sprintf(`$('#field').scrollIntoView({ block: 'nearest' });
		const box = $('#field').getBoundingClientRect(), side = box.width / 6.4;
		return { X: box.left + (%d - 0.3) * side, Y: box.bottom - (%d + 0.1) * side }`, column, row)))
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
func (p *tab) clickAt(at point) {
	p.Helper()
	if p.device.phone {
		p.swipe(0, at)
	} else {
		p.mouse(0, at)
	}
}

// mouse presses a button at the first point, and lets go at the last. It moves in jumps, as a fast hand does.
func (p *tab) mouse(button int, path ...point) {
	p.Helper()
	var actions []object
	for i, at := range path {
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X + 0.5), "y": int(at.Y + 0.5), "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": button})
		}
	}
	actions = append(actions, object{"type": "pointerUp", "button": button})
	p.post("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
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
