//go:build e2e

package page

import (
	"fmt"
	"strings"
)

// settle waits until the page has its answers, and has painted them.
func (p *tab) settle() {
	p.Helper()
	const painted = `await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))`
	p.await(block(painted+`; return $('.waiting-room') !== null || $('.notes').dataset.busy`), "false")
	p.run(painted)
}

// wantAddress takes a page link, whichever screen shows it.
func (p *tab) wantAddress(want string) {
	p.Helper()
	p.await(`location.hash.replace(/^#\/\w+\?/, '#')`, want)
}

func (p *tab) wantScreen(name string) {
	p.Helper()
	p.await(`/^#\/(\w*)/.exec(location.hash)?.[1] || 'home'`, name)
	p.settle()
}

// button selects the page's buttons by their names.
func button(name string) string { return "button[name=" + name + "]" }

// push presses buttons, one after another.
func (p *tab) push(names ...string) {
	p.Helper()
	for _, name := range names {
		p.click(button(name))
	}
}

// showPanel opens what a desktop shows all the time, and closePanel closes it again.
func (p *tab) showPanel(name string) {
	p.Helper()
	if p.device.phone {
		p.push(name)
	}
}

func (p *tab) closePanel() {
	p.Helper()
	if p.device.phone {
		p.click("dialog[open] [name=close]")
	}
}

func (p *tab) back() {
	p.Helper()
	p.travel("back")
}

func (p *tab) travel(way string) {
	p.Helper()
	p.run(`await new Promise((done) => { addEventListener('popstate', () => done()); history.` + way + `(); })`)
	p.settle()
}

// set changes a setting, such as the language.
func (p *tab) set(name, value string) {
	p.Helper()
	p.run(fmt.Sprintf(`(await load('core/settings.js')).setSetting(%q, %q)`, name, value))
}

// saved is an expression for the data of all items of a kind, newest first.
func saved(kind string) string {
	return fmt.Sprintf(`(await load('core/shelf.js')).list(%q).map(({ data }) => data)`, kind)
}

// drop drops a file on the page.
func (p *tab) drop(name, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));`, literal(text), name))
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

// retype replaces what a box holds, key by key, and leaves it.
func (p *tab) retype(selector, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).focus(); $(%[1]q).select()`, selector))
	p.press(backspace + text + tabKey)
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
	const isReady = `const isMoving = document.getAnimations().some((a) => a instanceof CSSAnimation && a.playState === 'running' && a.effect.target.contains(target));
		return !isMoving && target.ariaDisabled !== 'true' && target.contains(document.elementFromPoint(X, Y));`
	p.await("(() => {"+middle+isReady+"})()", "true")
	at := get[point](p, block(middle+"window.clicked = new Promise((done) => addEventListener('click', () => done(), { once: true })); return { X, Y }"))
	p.clickAt(at)
	p.await("window.clicked", "undefined") // a tap's comes a moment after the finger has left, and a click may reload the page
}

// WebDriver's names for keys.
const (
	backspace, tabKey, enter, shift, control, escape = "\ue003", "\ue004", "\ue006", "\ue008", "\ue009", "\ue00c"
	end, left, up, right, down, deleteKey            = "\ue010", "\ue012", "\ue013", "\ue014", "\ue015", "\ue017"
)

// press types keys, with others held down.
func (p *tab) press(keys string, held ...string) {
	p.Helper()
	actions := []object{}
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
	return get[point](p, block(fmt.Sprintf(`const box = $('.field').getBoundingClientRect(), side = box.width / 6.4;
		return { X: box.left + (%d - 0.3) * side, Y: box.bottom - (%d + 0.1) * side }`, column, row)))
}

// boardCell is the middle of a cell of the candy board, with row 1 at the top.
func (p *tab) boardCell(row, column int) point {
	p.Helper()
	return get[point](p, block(fmt.Sprintf(`const box = $('.viewport'), rows = new URLSearchParams(location.hash).get('board').split('-');
		const [width, height] = ['--width', '--height'].map((name) => parseFloat(box.style.getPropertyValue(name)));
		const { x, y } = box.getBoundingClientRect(), ruler = 24, side = (width - ruler - 10) / rows[0].length;
		return {
			X: x + ruler + Math.max(0, box.clientWidth - width) / 2 - box.scrollLeft + (%d - 0.5) * side,
			Y: y + ruler + Math.max(0, box.clientHeight - height) / 2 - box.scrollTop + (%d - 0.5) * side,
		}`, column, row)))
}

// play drops the pair in hand in each of some columns.
func (p *tab) play(columns ...int) {
	p.Helper()
	for _, column := range columns {
		p.clickAt(p.fieldCell(column, 9))
	}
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
		const field = $('.field'), side = field.width / 6.4;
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
