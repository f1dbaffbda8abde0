package site

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// patience is only ever used up by a test that fails.
const patience = 240 * time.Second

var (
	errMissing = errors.New("not installed")
	atEnd      []func()
)

func TestMain(m *testing.M) {
	m.Run()
	for _, stop := range atEnd {
		stop()
	}
}

func findProgram(variable string, names ...string) (string, error) {
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is %w", names[0], errMissing)
}

func must(t *testing.T, err error) {
	t.Helper()
	if errors.Is(err, errMissing) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}

// A driver works one tab of a browser.
type driver interface {
	navigate(address string) error
	evaluate(expression string) (json.RawMessage, error) // a promise of a string of JSON
	click(x, y int) error
}

// A tab shows a site from a host of its own. The host's port makes it a new origin, with nothing stored.
type tab struct {
	*testing.T
	driver
	host *host
}

func newTab(t *testing.T, open func(*testing.T) (driver, error)) *tab {
	d, err := open(t)
	must(t, err)
	return &tab{t, d, newHost(t)}
}

var useFirefox = flag.Bool("firefox", false, "run the main stories in Firefox, and nothing in Chromium")

// inEitherBrowser runs a main story. Firefox is slow, so it has a run of its own.
func inEitherBrowser(t *testing.T, test func(*tab)) {
	open := openChromium
	if *useFirefox {
		open = openFirefox
	}
	test(newTab(t, open))
}

// load loads the site afresh, at a page link's fragment.
func (p *tab) load(fragment string) {
	p.Helper()
	must(p.T, p.navigate("about:blank"))
	must(p.T, p.navigate(p.host.URL+folder+fragment))
}

// visit also waits for the first answer.
func (p *tab) visit(fragment string) {
	p.Helper()
	p.load(fragment)
	p.await(`$('body[data-ready] main').ariaBusy`, "false")
}

// try returns the value of an expression, in which $ is querySelector, and page('x') imports js/x.js.
func try[T any](p *tab, expression string) (value T, err error) {
	data, err := p.evaluate(`(async () => {
		const $ = (selector) => document.querySelector(selector);
		const page = (name) => import(new URL(name + '.js', $('script[src$="main.js"]').src));
		return JSON.stringify(await (` + expression + `) ?? null);
	})()`)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

func get[T any](p *tab, expression string) T {
	p.Helper()
	value, err := try[T](p, expression)
	must(p.T, err)
	return value
}

func (p *tab) run(statements string) {
	p.Helper()
	get[any](p, "(async () => {"+statements+"})()")
}

// await waits until an expression's value, as text, is the wanted one.
func (p *tab) await(expression, want string) {
	p.Helper()
	p.awaitMatch(expression, want, func(got string) bool { return got == want })
}

func (p *tab) awaitMatch(expression, want string, matches func(string) bool) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		got, err := try[string](p, "String(await ("+expression+"))")
		if err == nil && matches(got) {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s\n got %q (error: %v)\nwant %q", expression, got, err, want)
		}
	}
}

func visibleText(selector string) string {
	return fmt.Sprintf(`$(%[1]q)?.checkVisibility() ? $(%[1]q).innerText.replace(/\s+/g, ' ') : '(hidden)'`, selector)
}

func (p *tab) wantText(selector, want string) {
	p.Helper()
	p.await(visibleText(selector), want)
}

func (p *tab) wantPart(selector, want string) {
	p.Helper()
	p.awaitMatch(visibleText(selector), want, func(got string) bool { return strings.Contains(got, want) })
}

// press clicks the middle of an element, once it is enabled, still and not covered.
func (p *tab) press(selector string) { p.Helper(); p.pressAt(selector, 0.5, 0.5) }

func (p *tab) pressAt(selector string, across, down float64) {
	p.Helper()
	aim := fmt.Sprintf(`(async () => {
		const target = $(%q);
		target.scrollIntoView({ block: 'nearest', behavior: 'instant' });
		const place = (box = target.getBoundingClientRect()) => [box.x + box.width * %v, box.y + box.height * %v].map(Math.round);
		const at = place();
		await new Promise((later) => setTimeout(later, 100));
		return target.ariaDisabled !== 'true' && String(at) === String(place()) && target.contains(document.elementFromPoint(...at)) && at;
	})()`, selector, across, down)
	var x, y int
	p.awaitMatch(aim, "a place", func(got string) bool {
		_, err := fmt.Sscanf(got, "%d,%d", &x, &y)
		return err == nil
	})
	must(p.T, p.click(x, y))
}

// fill puts a text in a box, as a paste does.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`$(%[1]q).value = %[2]s; $(%[1]q).dispatchEvent(new Event('input', { bubbles: true }))`, selector, literal(text)))
}

// literal writes a value in JavaScript.
func literal(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
