//go:build e2e

package page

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
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	threeChain = "#v=1&game=puyo&rules=judge&field=0Y0000-0YG000-RRYG00-RRYGG0"
	smallCandy = "#v=1&game=candy&rules=line&board=CCP-CCP-PPC"
	fiveChain  = "#v=1&game=puyo&rules=tsu&field=00B0B0-00GRB0-00GRY0-BBBGRB&moves=GR-YY-BY&goal=chain%3D5%26clear%3Aall"

	// noSolution has no solution, and no search can find that out soon.
	noSolution = "pairs: RG BY RB GY RY GB RG BY RB GY RY GB RG BY RB GY RY GB\ngoal: chain=8\n"
)

// send is an expression for a route's response.
func send(route, query, body, signal string) string {
	return fmt.Sprintf(`(await load('transport.js')).send(%q, new URLSearchParams(%q), %s, %s)`, route, query, literal(body), signal)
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

// arrive loads the page, and waits for its first answer.
func (p *tab) arrive(fragment string) {
	p.Helper()
	p.load(fragment)
	p.settle()
}

func TestMainStories(t *testing.T) {
	inEveryBrowser(t, func(p *tab) {
		p.arrive(threeChain)
		p.wantText(chains, "3")
		p.push("last")
		p.wantText(".score dd", "1,000")
		p.push("first")
		p.clickAt(p.fieldCell(6, 1))
		p.await("location.hash.endsWith('RRYGGR')", "true")
		p.push("undo")
		p.wantAddress(threeChain)

		p.push("paste")
		p.pick("dialog textarea", "예제 입력 1\n3\nCCP\nCCP\nPPC\n")
		p.push("load")
		p.wantText(bestLength, "3")
		p.push("best")
		p.wantText(swapLength, "3")
		p.back()
		p.wantText(chains, "3")

		p.click(`nav [href="#/practice"]`)
		p.settle()
		p.play(1, 2)
		p.await(placedPairs, "2")
		p.reload()
		p.press(down)
		p.await(placedPairs, "3")

		p.visit("#/ladder")
		p.solveByHints(1)
		p.wantPart(".ending", "Solved!")

		p.arrive(simulate(fiveChain))
		p.push("solve")
		p.wantPart(verdict, "unique")
		p.click(".solutions button")
		p.wantText(chains, "5")
		p.push("share")
		p.click(".chips [value=ishikawa]")
		p.click("[name=without-answer]")
		p.await("$('dialog textarea').value", "https://ishikawapuyo.net/simu/pn.html?oo0ho0hwrqb_2iGaEy__w05")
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
	if err != nil {
		t.Fatal(err)
	}
	needChromium(t)
	p := newTab(t, offlineSite, device{})
	p.must(json.Unmarshal(data, &links))
	for _, c := range links {
		p.arrive(c.Link)
		state := get[map[string]any](p, "(await load('core/address.js')).readAddress(location.hash)") // as its screen has written it
		if state["game"] != c.Game || !holds(state, c.State) {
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
	needChromium(t)
	p := newTab(t, offlineSite, device{})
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
	p.load("")
	func() {
		defer close(release)
		p.wantPart(".jobs", "Simulator") // with no engine
		p.visit(threeChain)
		p.wantPainted("RRYGG.")
		p.await(`$('.notes').dataset.busy`, "true")
	}()
	p.wantText(chains, "3")

	var plain, packed int
	for _, name := range slices.Compact(slices.Sorted(slices.Values(p.host.asked("")))) {
		var buffer bytes.Buffer
		w := gzip.NewWriter(&buffer)
		w.Write(p.host.files[name].Data)
		w.Close()
		plain, packed = plain+len(p.host.files[name].Data), packed+buffer.Len()
	}
	if early := p.host.asked("vendor/editor"); len(early) > 0 {
		t.Errorf("%v was fetched before it was needed", early)
	}
	t.Logf("%d bytes gzipped, or %d from a host that compresses nothing", packed, plain)
	if packed > 2_500_000 {
		t.Errorf("the first answer takes %d bytes gzipped, and may take 2.5 MB", packed)
	}
}

func TestASearchBlocksNothingAndStops(t *testing.T) {
	inEveryBrowser(t, func(p *tab) {
		p.arrive(threeChain)
		p.run(`window.workers = new Set();
			const { postMessage, terminate } = Worker.prototype;
			Worker.prototype.postMessage = function (...all) { if (all[0].route === 'solve') workers.add(this); postMessage.apply(this, all); };
			Worker.prototype.terminate = function () { workers.delete(this); terminate.call(this); };
			window.stopper = new AbortController();
			window.lines = (await ` + send("solve", "progress=1", noSolution, "stopper.signal") + `).body.getReader();`)
		const nextLine = `Object.keys(JSON.parse(new TextDecoder().decode((await lines.read()).value)))`
		p.await(nextLine, "progress")
		p.run(fmt.Sprintf("location.hash = %q", smallCandy))
		p.wantText(bestLength, "3")
		p.await(nextLine, "progress")
		p.await("workers.size > 0", "true")
		p.run("stopper.abort()")
		p.await("lines.closed.catch((error) => error.name)", "AbortError")
		p.await("workers.size", "0")
	})
}

func TestOffline(t *testing.T) {
	inEveryBrowser(t, func(p *tab) {
		p.host.behave(func(w http.ResponseWriter, _ string) bool {
			w.Header().Set("Cache-Control", "no-store")
			return false
		})
		p.arrive(threeChain)
		p.awaitOffline()
		p.host.Close()
		p.arrive("index.html?from=home#/check")
		p.await(`$('.cm-editor') !== null`, "true")
		p.visit(simulate(fiveChain))
		p.push("solve")
		p.wantPart(verdict, "unique")
		p.wantPicture()
	})
}

func TestItCanBeInstalled(t *testing.T) {
	needChromium(t)
	p := newTab(t, offlineSite, device{})
	p.arrive("")
	p.awaitOffline()
	if found := p.devTools("Page.getInstallabilityErrors", object{}); bytes.Contains(found, []byte("errorId")) {
		t.Errorf("%s", found)
	}
}

// nextVersion is the site as a later build would make it: under another folder, and with one file more.
func nextVersion(files fstest.MapFS) fstest.MapFS {
	const next = "page-000000000002"
	current := regexp.MustCompile(`page-[0-9a-f]{12}`)
	newer := fstest.MapFS{next + "/js/version.js": {Data: []byte("export default 2")}}
	for name, file := range files {
		if !strings.Contains(name, "/") {
			data := bytes.Replace(file.Data, []byte(`"files":[`), []byte(`"files":["`+next+`/js/version.js",`), 1)
			file = &fstest.MapFile{Data: current.ReplaceAll(data, []byte(next))}
		}
		newer[current.ReplaceAllString(name, next)] = file
	}
	return newer
}

func TestUpdate(t *testing.T) {
	const version = "(await load('version.js').catch(() => null))?.default ?? 1"
	inEveryBrowser(t, func(p *tab) {
		newer := nextVersion(p.host.files)
		halfUploaded := maps.Clone(newer)
		maps.DeleteFunc(halfUploaded, func(name string, _ *fstest.MapFile) bool { return path.Base(name) == "pictures.wasm.gz" })
		p.arrive(threeChain)
		p.awaitOffline()

		p.host.publish(halfUploaded)
		p.run(`window.registration = await navigator.serviceWorker.ready; await registration.update()`)
		p.await("registration.installing", "null")
		p.arrive(threeChain)
		p.await(version, "1")
		p.wantText(".offer", "(hidden)")

		p.host.publish(newer)
		p.await(`(dispatchEvent(new Event('online')), $('.offer') !== null)`, "true")
		p.wantPicture() // from the old version's files, which the host no longer has
		p.await(version, "1")
		p.click(button("accept"))
		p.await(version, "2")
		p.wantText(chains, "3")
		p.wantText(".offer", "(hidden)")

		p.host.Close()
		p.arrive(smallCandy)
		p.await(version, "2")
		p.wantPicture()
		p.await("(await caches.keys()).length", "1")
	})
}

func TestOddHosts(t *testing.T) {
	t.Run("has the browser unpack .gz", func(t *testing.T) {
		needChromium(t)
		p := newTab(t, offlineSite, device{})
		p.host.behave(func(w http.ResponseWriter, name string) bool {
			if path.Ext(name) == ".gz" {
				w.Header().Set("Content-Encoding", "gzip")
			}
			return false
		})
		p.arrive(threeChain)
		p.wantText(chains, "3")
	})
	t.Run("fails for a while", func(t *testing.T) {
		needChromium(t)
		p := newTab(t, offlineSite, device{})
		p.host.behave(func(w http.ResponseWriter, name string) bool {
			if path.Ext(name) == ".gz" {
				w.Header().Set("Cache-Control", "no-store")
				w.WriteHeader(http.StatusServiceUnavailable)
			}
			return path.Ext(name) == ".gz"
		})
		p.load(threeChain)
		p.await("$('.banner').checkVisibility()", "true")
		p.host.behave(nil)
		p.wantText(chains, "3")
	})
	t.Run("loses a script", func(t *testing.T) {
		needChromium(t)
		p := newTab(t, offlineSite, device{})
		files := maps.Clone(p.host.files)
		maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return path.Base(name) == "shelf.js" })
		p.host.publish(files)
		p.load("")
		p.wantPart("body", "did not arrive")
	})
}

func TestABrowserWithoutWebAssemblyIsTold(t *testing.T) {
	needChromium(t)
	p := newTab(t, offlineSite, device{})
	p.beforeEachLoad("delete window.WebAssembly")
	p.load("")
	for _, words := range []string{"can’t run", "실행할 수 없습니다", "実行できません"} {
		p.wantPart("body", words)
	}
	p.wantText("main", "(hidden)")
}
