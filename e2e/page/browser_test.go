package page

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is only ever used up by a test that fails.
const patience = 3 * time.Minute

var (
	errNoBrowser = errors.New("no Chromium on PATH or in TILEFALL_CHROMIUM")
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

func findBrowser() (string, error) {
	if path := os.Getenv("TILEFALL_CHROMIUM"); path != "" {
		return path, nil
	}
	// The headless shell has no windows to draw, and takes half the time.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoBrowser
}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	path, err := findBrowser()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		// Each window would otherwise start renderers for an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), // the page needs no network
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),                             // it won't start as root otherwise
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	closeBrowser = func() {
		chromedp.Cancel(browser)
		stop()
	}
	return browser, chromedp.Do(browser)
})

// A device is how the page is looked at. The zero value is a light desktop in English,
// with reduced motion, which spares the browser most of its drawing.
type device struct {
	phone, dark, lively bool
	language            string
}

// A tab is the page, open on a host of its own, and so with storage of its own.
type tab struct {
	*testing.T
	ctx    context.Context
	device device
	host   *host

	mu       sync.Mutex
	expected []string // parts of console errors that the test provokes
}

// story opens the page and acts on it, once on each transport.
func story(t *testing.T, d device, fragment string, act func(*tab)) {
	t.Parallel()
	for _, way := range []transport{server, staticSite} {
		t.Run(string(way), func(t *testing.T) {
			t.Parallel()
			act(open(t, way, d, fragment))
		})
	}
}

// seededRandom gives every run the same new puzzles, pairs and boards.
const seededRandom = `{ let seed = 3085; Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff }`

func open(t *testing.T, way transport, d device, fragment string) *tab {
	t.Helper()
	browser, err := sharedBrowser()
	if errors.Is(err, errNoBrowser) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	ctx := borrowWindow(t, browser)
	p := &tab{T: t, ctx: ctx, host: startHost(t, way)}
	t.Cleanup(func() {
		p.run(`localStorage.clear(); sessionStorage.clear()`) // a later host may get the same port
		p.do(chromedp.Navigate("about:blank"))
	})
	p.watchConsole()
	p.emulate(d)
	p.beforeEachLoad(`delete Navigator.prototype.serviceWorker`) // the site's own tests cover it
	p.beforeEachLoad(seededRandom)
	p.do(chromedp.Navigate(p.host.url + fragment))
	p.settle()
	return p
}

// spareWindows are those that a test has finished with. Opening one costs more than most tests do.
var spareWindows = make(chan context.Context, 64)

func borrowWindow(t *testing.T, browser context.Context) (window context.Context) {
	select {
	case window = <-spareWindows:
	default:
		window, _ = chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
		// No test reads the events of these two, and sending them is slow.
		_, errNetwork := chromedp.Call(window, network.Disable, cdp.Empty{})
		_, errCSS := chromedp.Call(window, css.Disable, cdp.Empty{})
		if err := errors.Join(errNetwork, errCSS); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		if t.Failed() || len(spareWindows) == cap(spareWindows) {
			chromedp.Cancel(window)
		} else {
			spareWindows <- window
		}
	})
	return window
}

func (p *tab) beforeEachLoad(script string) {
	p.Helper()
	added, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.must(err)
	p.Cleanup(func() {
		chromedp.Call(p.ctx, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams(added))
	})
}

// watchConsole fails the test on any error or warning in the console that it did not expect.
func (p *tab) watchConsole() {
	const last = "the test is over"
	ctx, stop := context.WithCancel(p.ctx)
	messages := chromedp.Console(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil || message.Text == last {
				return
			}
			if (message.IsException() || message.Type == "error" || message.Type == "warning") && !p.isExpected(message.Text) {
				p.Errorf("console: %v (%s:%d)", message, message.URL, message.Line+1)
			}
		}
	}()
	p.Cleanup(func() {
		defer stop()
		p.run(`console.log("` + last + `")`)
		<-done
	})
}

// expectRefusal allows the line that the browser itself logs for a request that fails so.
func (p *tab) expectRefusal(how string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.expected = append(p.expected, how)
}

func (p *tab) isExpected(text string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, how := range p.expected {
		if strings.HasPrefix(text, "Failed to load resource") && strings.Contains(text, how) {
			return true
		}
	}
	return false
}

func (p *tab) emulate(d device) {
	p.Helper()
	p.device = d
	if d.phone {
		p.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(choose(*screenshots == "", 1.0, 2)), chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait))
	} else {
		p.do(chromedp.EmulateViewport(1280, 800, chromedp.EmulateScale(choose(*screenshots == "", 1, 1.5))))
	}
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: choose(d.dark, "dark", "light")},
		{Name: "prefers-reduced-motion", Value: choose(d.lively, "no-preference", "reduce")},
	}})
	p.must(err)
	_, err = chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "Chromium", AcceptLanguage: cmp.Or(d.language, "en-US") + ",en",
	})
	p.must(err)
	_, err = chromedp.Call(p.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.must(err)
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func (p *tab) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}
