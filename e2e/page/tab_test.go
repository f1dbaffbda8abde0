//go:build e2e

package page

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// Patience is only ever used up by a test that fails. The long one is for starting a browser or Python.
const (
	patience     = 15 * time.Second
	longPatience = 180 * time.Second
)

// A device is how the page is looked at. The zero value is a light desktop in English,
// with reduced motion, which spares the browser most of its drawing.
type device struct {
	phone, dark, lively bool
	sideways            bool // of a phone
	language            string
}

var desktop, phone = device{}, device{phone: true}

// A tab is the page, open on a host of its own, and so with storage of its own.
type tab struct {
	*testing.T
	session
	device   device
	host     *host
	window   string
	patience time.Duration
}

// story opens the page and acts on it, once on each transport.
func story(t *testing.T, d device, fragment string, act func(*tab)) {
	for _, way := range []transport{server, staticSite} {
		t.Run(string(way), func(t *testing.T) { act(open(t, way, d, fragment)) })
	}
}

// onEachDevice acts on a desktop with the server, and on a phone with the site.
func onEachDevice(t *testing.T, fragment string, act func(*tab)) {
	t.Run("desktop", func(t *testing.T) { act(open(t, server, desktop, fragment)) })
	t.Run("phone", func(t *testing.T) { act(open(t, staticSite, phone, fragment)) })
}

// inEveryBrowser runs a main story on the site, with its service worker. The other tests are for Chromium alone.
func inEveryBrowser(t *testing.T, act func(*tab)) { act(newTab(t, offlineSite, device{})) }

func needChromium(t *testing.T) {
	if *browserName != "chromium" {
		t.Skip("only in Chromium")
	}
}

func open(t *testing.T, way transport, d device, fragment string) *tab {
	t.Helper()
	needChromium(t)
	p := newTab(t, way, d)
	p.load(fragment)
	p.settle()
	return p
}

// newTab opens an empty window. No window is used twice, so that no test inherits a zoom, a touch or a history.
func newTab(t *testing.T, way transport, d device) *tab {
	t.Helper()
	s, err := sharedSession()
	p := &tab{T: t, session: s, patience: choose(*browserName == "webkit", longPatience, patience)} // it is slow to start WebAssembly
	p.must(err)
	p.host = startHost(t, way)
	p.openWindow(d)
	return p
}

// secondTab opens the same host again, beside this tab. Only one of the two is in front.
func (p *tab) secondTab(fragment string) *tab {
	p.Helper()
	second := *p
	second.openWindow(p.device)
	second.load(fragment)
	second.settle()
	return &second
}

func (p *tab) toFront() {
	p.Helper()
	p.post("/window", object{"handle": p.window})
}

func (p *tab) openWindow(d device) {
	p.Helper()
	var before string
	p.must(p.call("GET", "/window", nil, &before))
	p.Cleanup(func() { p.post("/window", object{"handle": before}) })
	var window struct{ Handle string }
	p.must(p.call("POST", "/window/new", object{"type": "window"}, &window))
	p.window = window.Handle
	p.toFront()
	p.Cleanup(func() {
		p.toFront()
		faults, _ := evaluate[[]string](p, `JSON.parse(sessionStorage.faults ?? '[]')`)
		for _, fault := range faults {
			p.Error("in the page:", fault)
		}
		if p.Failed() {
			p.screenshot("failed-" + strings.ReplaceAll(p.Name(), "/", "-") + "-" + p.window[:4])
		}
		p.must(p.call("DELETE", "/window", nil, nil))
	})
	p.post("/timeouts", object{"script": longPatience.Milliseconds(), "pageLoad": longPatience.Milliseconds()})
	p.emulate(d)
}

func (p *tab) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *tab) post(path string, parameters object) {
	p.Helper()
	p.must(p.call("POST", path, parameters, nil))
}

// devTools does what WebDriver has no command for. Only Chromium takes it.
func (p *tab) devTools(command string, parameters object) (result json.RawMessage) {
	p.Helper()
	p.must(p.call("POST", "/goog/cdp/execute", object{"cmd": command, "params": parameters}, &result))
	return result
}

func (p *tab) emulate(d device) {
	p.Helper()
	p.device = d
	if *browserName != "chromium" {
		p.post("/window/rect", object{"width": 1280, "height": 900})
		return
	}
	switch {
	case d.sideways:
		p.resize(740, 340)
	case d.phone:
		p.resize(360, 560)
	default:
		p.resize(1280, 800)
	}
	p.devTools("Emulation.setTouchEmulationEnabled", object{"enabled": d.phone, "maxTouchPoints": 5})
	p.devTools("Emulation.setEmulatedMedia", object{"features": []object{
		{"name": "prefers-color-scheme", "value": choose(d.dark, "dark", "light")},
		{"name": "prefers-reduced-motion", "value": choose(d.lively, "no-preference", "reduce")},
	}})
	p.devTools("Emulation.setUserAgentOverride", object{"userAgent": "Chromium", "acceptLanguage": cmp.Or(d.language, "en-US") + ",en"})
	p.devTools("Emulation.setFocusEmulationEnabled", object{"enabled": true})
}

func (p *tab) resize(width, height int) {
	p.Helper()
	scale := choose(*screenshots != "" && p.device.phone, 2, 1)
	p.devTools("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": scale, "mobile": p.device.phone})
}

func (p *tab) beforeEachLoad(script string) {
	p.Helper()
	p.devTools("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
}

// load loads the page afresh.
func (p *tab) load(fragment string) {
	p.Helper()
	p.post("/url", object{"url": "about:blank"})
	p.post("/url", object{"url": p.host.url + fragment})
}

// evaluate returns the value of an expression, in which $ is querySelector, and load('x.js') imports js/x.js.
func evaluate[T any](p *tab, expression string) (value T, err error) {
	var text string
	err = p.call("POST", "/execute/sync", object{"args": []any{}, "script": `return (async () => {
		const $ = (selector) => document.querySelector(selector), load = window.load;
		return JSON.stringify(await (` + expression + `) ?? null);
	})()`}, &text)
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

func get[T any](p *tab, expression string) T {
	p.Helper()
	value, err := evaluate[T](p, expression)
	p.must(err)
	return value
}

// block makes an expression of statements, which may await and return.
func block(statements string) string { return "(async () => {" + statements + "})()" }

func (p *tab) run(statements string) {
	p.Helper()
	get[any](p, block(statements))
}

// await waits until an expression's value, as text, is the wanted one.
func (p *tab) await(expression, want string) {
	p.Helper()
	p.awaitMatch(expression, want, func(got string) bool { return got == want })
}

func (p *tab) awaitMatch(expression, want string, matches func(string) bool) {
	p.Helper()
	for deadline := time.Now().Add(p.patience); ; time.Sleep(25 * time.Millisecond) {
		got, err := evaluate[string](p, "String(await ("+expression+"))")
		if err == nil && matches(got) {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s\n got %q (error: %v)\nwant %q", expression, got, err, want)
		}
	}
}

func visibleText(selector string) string {
	return fmt.Sprintf(`$(%[1]q)?.checkVisibility() ? $(%[1]q).innerText.replace(/\s+/g, ' ').trim() : '(hidden)'`, selector)
}

func (p *tab) wantText(selector, want string) {
	p.Helper()
	p.await(visibleText(selector), want)
}

func (p *tab) wantPart(selector, want string) {
	p.Helper()
	p.awaitMatch(visibleText(selector), want, func(got string) bool { return strings.Contains(got, want) })
}

// wantToast takes the last one that was shown, since a toast may go before a slow test looks.
func (p *tab) wantToast(want string) {
	p.Helper()
	p.awaitMatch(`window.lastToast`, want, func(got string) bool { return strings.Contains(got, want) })
}
