package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/tilefall/tilefall/tools/release/site"
)

const (
	threeChain  = "#v=1&game=puyo&rules=judge&field=0Y0000-0YG000-RRYG00-RRYGG0"
	candySample = "#v=1&game=candy&rules=line&board=CCP-CCP-PPC"
	puzzle      = "#v=1&game=puyo&rules=tsu&field=00B0B0-00GRB0-00GRY0-BBBGRB&moves=GR-YY-BY&goal=chain%3D5%26clear%3Aall"

	// endless has no solution, and no search can find that out soon.
	endless = "pairs: RG BY RB GY RY GB RG BY RB GY RY GB RG BY RB GY RY GB\ngoal: chain=8\n"
)

// send is an expression for a route's response.
func send(route, query, body, signal string) string {
	return fmt.Sprintf(`(await page('transport')).send(%q, new URLSearchParams(%q), %s, %s)`, route, query, literal(body), signal)
}

const never = "new AbortController().signal"

func (p *tab) wantPicture() {
	p.Helper()
	p.await("(await (await "+send("render/candy", "format=png", "CP/PC", never)+").text()).slice(1, 4)", "PNG")
}

// awaitOffline waits until the site has been stored.
func (p *tab) awaitOffline() {
	p.Helper()
	p.await(`navigator.serviceWorker.controller?.state`, "activated")
}

func TestMainStories(t *testing.T) {
	inEitherBrowser(t, func(p *tab) {
		p.visit(threeChain)
		p.wantText("#total-chains", "3")
		p.press("#to-end")
		p.wantText("#hud-score", "1,000")
		p.press("#to-start")
		p.pressAt("#field", 0.9, 0.92)
		p.await("location.hash.endsWith('RRYGGR')", "true")
		p.press("#undo")
		p.await("location.hash", threeChain)

		p.fill("#text", "예제 입력 1\n3\nCCP\nCCP\nPPC\n")
		p.press("#load-text")
		p.wantText("#best-length", "3")
		p.press("#show-best")
		p.wantText("#swap-length", "3")

		p.visit(puzzle)
		p.press("#solve")
		p.wantPart("#solve-verdict", "unique")
		p.press("#solutions input")
		p.wantText("#total-chains", "5")
		p.press("#open-share")
		p.press("#formats label:has([value=ishikawa])")
		p.await("$('#shared').value", "https://ishikawapuyo.net/simu/pn.html?oo0ho0hwrqb_2iGaEy__w05")
		p.wantPicture()
		for _, name := range p.host.asked("") {
			if p.host.files[name] == nil {
				p.Errorf("the page asked for %s, which is no file of the site", name)
			}
		}
	})
}

func TestReleasedPageLinksKeepTheirMeaning(t *testing.T) {
	var links []struct {
		Link, Game string
		State      map[string]any
	}
	data, err := os.ReadFile("../compat/testdata/page-links.json")
	must(t, err)
	must(t, json.Unmarshal(data, &links))
	p := newTab(t, openChromium)
	for _, c := range links {
		p.visit(c.Link)
		state := get[map[string]any](p, "(await page('store')).state")
		if state["game"] != c.Game || !holds(state[c.Game], c.State) {
			t.Errorf("%s opens as %v\nwant %s %v", c.Link, state, c.Game, c.State)
		}
	}
}

// holds reports whether a JSON value has all that another does.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(want)), func(key string) bool { return !holds(got[key], want[key]) })
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, holds)
	}
	return reflect.DeepEqual(got, want)
}

func TestTheFirstAnswerIsLight(t *testing.T) {
	p := newTab(t, openChromium)
	release := make(chan struct{})
	p.host.behave(func(w http.ResponseWriter, name string) bool {
		if strings.HasSuffix(name, "core.wasm.gz") {
			<-release
		}
		if name == "service-worker.js" { // which would go on to fetch the rest
			w.WriteHeader(http.StatusNotFound)
		}
		return name == "service-worker.js"
	})
	p.load(threeChain)
	func() {
		defer close(release)
		p.await(`$('body[data-ready] #field').checkVisibility() && $('main').ariaBusy`, "true")
	}()
	p.wantText("#total-chains", "3")

	var plain, packed int
	for _, name := range slices.Compact(slices.Sorted(slices.Values(p.host.asked("")))) {
		var buffer bytes.Buffer
		w := gzip.NewWriter(&buffer)
		w.Write(p.host.files[name].Data)
		w.Close()
		plain, packed = plain+len(p.host.files[name].Data), packed+buffer.Len()
	}
	t.Logf("%d bytes gzipped, or %d from a host that compresses nothing", packed, plain)
	if packed > 2_500_000 {
		t.Errorf("the first answer takes %d bytes gzipped, and may take 2.5 MB", packed)
	}
}

func TestASearchBlocksNothingAndStops(t *testing.T) {
	inEitherBrowser(t, func(p *tab) {
		p.visit(threeChain)
		p.run(`window.workers = new Set();
			const { postMessage, terminate } = Worker.prototype;
			Worker.prototype.postMessage = function (...all) { if (all[0].route === 'solve') workers.add(this); postMessage.apply(this, all); };
			Worker.prototype.terminate = function () { workers.delete(this); terminate.call(this); };
			window.stopper = new AbortController();
			window.lines = (await ` + send("solve", "progress=1", endless, "stopper.signal") + `).body.getReader();`)
		const nextLine = `Object.keys(JSON.parse(new TextDecoder().decode((await lines.read()).value)))`
		p.await(nextLine, "progress")
		p.run(fmt.Sprintf("location.hash = %q", candySample))
		p.wantText("#best-length", "3")
		p.await(nextLine, "progress")
		p.await("workers.size", "1")
		p.run("stopper.abort()")
		p.await("lines.closed.catch((error) => error.name)", "AbortError")
		p.await("workers.size", "0")
	})
}

func TestOffline(t *testing.T) {
	inEitherBrowser(t, func(p *tab) {
		p.host.behave(func(w http.ResponseWriter, _ string) bool {
			w.Header().Set("Cache-Control", "no-store")
			return false
		})
		p.visit(threeChain)
		p.awaitOffline()
		p.host.Close()
		p.visit("index.html?from=home" + puzzle)
		p.press("#solve")
		p.wantPart("#solve-verdict", "unique")
		p.wantPicture()
	})
}

func TestItCanBeInstalled(t *testing.T) {
	p := newTab(t, openChromium)
	p.visit("")
	p.awaitOffline()
	found, err := chromedp.Call(p.driver.(chromium).ctx, page.GetInstallabilityErrors, struct{}{})
	must(t, err)
	for _, obstacle := range found.InstallabilityErrors {
		t.Error(obstacle.ErrorID)
	}
}

func TestUpdate(t *testing.T) {
	const version = "(await page('version').catch(() => null))?.default ?? 1"
	newer, err := site.Build(t.Context(), site.Options{Extra: map[string]string{"js/version.js": "export default 2"}})
	must(t, err)
	halfUploaded := maps.Clone(newer)
	maps.DeleteFunc(halfUploaded, func(name string, _ *fstest.MapFile) bool { return path.Base(name) == "pictures.wasm.gz" })

	inEitherBrowser(t, func(p *tab) {
		p.visit(threeChain)
		p.awaitOffline()

		p.host.publish(halfUploaded)
		p.run(`window.registration = await navigator.serviceWorker.ready; await registration.update()`)
		p.await("registration.installing", "null")
		p.visit(threeChain)
		p.await(version, "1")
		p.wantText("#update", "(hidden)")

		p.host.publish(newer)
		p.await(`(dispatchEvent(new Event('online')), $('#update') !== null)`, "true")
		p.wantPicture() // from the old version's files, which the host no longer has
		p.await(version, "1")
		p.press("#update .primary")
		p.await(version, "2")
		p.wantText("#total-chains", "3")
		p.wantText("#update", "(hidden)")

		p.host.Close()
		p.visit(candySample)
		p.await(version, "2")
		p.wantPicture()
		p.await("(await caches.keys()).length", "1")
	})
}

func TestOddHosts(t *testing.T) {
	t.Run("has the browser unpack .gz", func(t *testing.T) {
		p := newTab(t, openChromium)
		p.host.behave(func(w http.ResponseWriter, name string) bool {
			if path.Ext(name) == ".gz" {
				w.Header().Set("Content-Encoding", "gzip")
			}
			return false
		})
		p.visit(threeChain)
		p.wantText("#total-chains", "3")
	})
	t.Run("fails for a while", func(t *testing.T) {
		p := newTab(t, openChromium)
		p.host.behave(func(w http.ResponseWriter, name string) bool {
			if path.Ext(name) == ".gz" {
				w.Header().Set("Cache-Control", "no-store")
				w.WriteHeader(http.StatusServiceUnavailable)
			}
			return path.Ext(name) == ".gz"
		})
		p.load(threeChain)
		p.await("$('#banner').checkVisibility()", "true")
		p.host.behave(nil)
		p.wantText("#total-chains", "3")
	})
	t.Run("loses a script", func(t *testing.T) {
		p := newTab(t, openChromium)
		files := maps.Clone(p.host.files)
		maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return path.Base(name) == "store.js" })
		p.host.publish(files)
		p.load("")
		p.wantPart("body", "did not arrive")
	})
}

func TestABrowserWithoutWebAssemblyIsTold(t *testing.T) {
	p := newTab(t, openChromium)
	_, err := chromedp.Call(p.driver.(chromium).ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.WebAssembly"})
	must(t, err)
	p.load("")
	for _, words := range []string{"can’t run", "실행할 수 없습니다", "実行できません"} {
		p.wantPart("body", words)
	}
	p.wantText("main", "(hidden)")
}
