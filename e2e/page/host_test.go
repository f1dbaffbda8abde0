//go:build e2e

package page

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	web "github.com/tilefall/tilefall/internal/front/server"
	"github.com/tilefall/tilefall/tools/release/site"
)

// A transport is a way for the page to get its answers.
type transport string

const (
	server      transport = "server"
	staticSite  transport = "site"
	offlineSite transport = "offline" // the site with its service worker, and with no faults to switch on
)

// folder is where the page lies on its host.
const folder = "/someone/tile.fall/"

var builtSite = sync.OnceValues(func() (fstest.MapFS, error) { return site.Build(context.Background()) })

// A host serves the page. For the site it is the least that a static host can be: it
// knows four types of file, compresses nothing, and lets browsers cache everything for an hour.
type host struct {
	*httptest.Server
	t          *testing.T
	way        transport
	url        string
	address    string // of the server behind it, if it has one
	stopServer func()

	sync.Mutex
	files    fstest.MapFS
	quirk    func(w http.ResponseWriter, name string) (answered bool)
	requests []string
}

// usedOrigins are those for which the browser may have stored something.
var usedOrigins = map[string]bool{}

func startHost(t *testing.T, way transport) *host {
	h := &host{t: t, way: way, address: "127.0.0.1:0"}
	if way == server {
		h.startServer()
		t.Cleanup(func() { h.stopServer() })
	} else if files, err := builtSite(); err != nil {
		t.Fatal(err)
	} else {
		h.files = files
	}
	for h.Server == nil || usedOrigins[h.URL] {
		h.Server = choose(*browserName == "webkit", httptest.NewTLSServer, httptest.NewServer)(h)
		t.Cleanup(h.Close)
		t.Cleanup(h.CloseClientConnections)
	}
	usedOrigins[h.URL] = true
	h.url = h.URL + folder
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, folder), "index.html")
	h.Lock()
	h.requests = append(h.requests, name)
	file, quirk := h.files[name], h.quirk
	h.Unlock()
	if h.way != offlineSite && strings.HasSuffix(name, "js/transport.js") && r.URL.RawQuery != "real" {
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, faultyTransport)
		return
	}
	if h.way == server {
		h.forward(w, r, name)
		return
	}
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", cmp.Or(types[path.Ext(name)], "application/octet-stream"))
	w.Header().Set("Cache-Control", "max-age=3600")
	switch {
	case quirk != nil && quirk(w, name):
	case file == nil:
		http.NotFound(w, r)
	case name == "index.html":
		w.Write(h.withProbe(file.Data))
	default:
		w.Write(file.Data)
	}
}

// forward stands in front of the server, as a proxy that puts it under a folder does.
func (h *host) forward(w http.ResponseWriter, r *http.Request, name string) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: h.address})
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	if name == "index.html" {
		proxy.ModifyResponse = func(answer *http.Response) error {
			const policy = "Content-Security-Policy"
			page, err := io.ReadAll(answer.Body)
			answer.Body = io.NopCloser(bytes.NewReader(h.withProbe(page)))
			answer.Header.Del("Content-Length")
			answer.Header.Set(policy, strings.Replace(answer.Header.Get(policy), "script-src", "script-src 'nonce-probe'", 1))
			return err
		}
	}
	// The body is closed once the answer begins, and the proxy may still be reading its end.
	body, _ := io.ReadAll(r.Body)
	r.Body, r.URL.Path = io.NopCloser(bytes.NewReader(body)), "/"+name
	proxy.ServeHTTP(w, r)
}

// probe runs before the page does. It notes what goes wrong and the last toast, lets a test import
// the page's modules, and gives every run the same new puzzles, pairs and boards, played quickly.
const probe = `{
	const note = (fault) => { sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults ?? '[]'), String(fault)]); };
	addEventListener('error', (event) => note(event.message + ' ' + event.error?.stack));
	addEventListener('unhandledrejection', ({ reason }) => note(reason + ' ' + reason?.stack));
	addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective + ' ' + event.blockedURI));
	console.error = console.warn = note;
	new MutationObserver(() => { window.lastToast = document.querySelector('.toast')?.textContent ?? window.lastToast; })
		.observe(document, { subtree: true, childList: true, characterData: true });
	window.load = (name) => import(new URL(name, document.querySelector('script[src$="js/main.js"]').src));
	localStorage['tilefall.speed'] ??= '4';
	let seed = 3085;
	Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
}`

func (h *host) withProbe(page []byte) []byte {
	script := probe + choose(h.way == offlineSite, "", "delete Navigator.prototype.serviceWorker")
	return bytes.Replace(page, []byte("<title>"), []byte(`<script nonce="probe">`+script+"</script><title>"), 1)
}

func (h *host) publish(files fstest.MapFS) {
	h.Lock()
	defer h.Unlock()
	h.files = files
}

func (h *host) behave(quirk func(w http.ResponseWriter, name string) bool) {
	h.Lock()
	defer h.Unlock()
	h.quirk = quirk
}

// asked returns the files asked for so far whose names hold a part.
func (h *host) asked(part string) []string {
	h.Lock()
	defer h.Unlock()
	return slices.DeleteFunc(slices.Clone(h.requests), func(name string) bool { return !strings.Contains(name, part) })
}

func (h *host) startServer() {
	listener, err := net.Listen("tcp", h.address)
	if err != nil {
		h.t.Fatal(err)
	}
	h.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- web.Serve(ctx, listener, web.Options{Jobs: 1}) }()
	h.stopServer = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			h.t.Error(err)
		}
	})
}

// A backEnd is how requests fare. It goes back to working when the page is loaded again.
type backEnd string

const (
	working backEnd = "working"
	slow    backEnd = "slow" // each answer is 400 ms late
	hung    backEnd = "hung" // no answer comes, ever
	dead    backEnd = "down"
	held    backEnd = "held" // answers wait for release(), and come even if they are no longer wanted
)

func (p *tab) setBackEnd(b backEnd) {
	p.Helper()
	p.run(`window.backEnd = '` + string(b) + `'`)
}

// release lets the held answers come, and all later ones.
func (p *tab) release() {
	p.Helper()
	p.setBackEnd(working)
	p.run(`await release()`)
}

// faultyTransport stands around either transport, so that both can be made to fail in the same ways.
const faultyTransport = `import * as real from './transport.js?real';
export * from './transport.js?real';
export const ready = real.ready.then(() => window.start);

const waiting = [];
window.release = () => Promise.all(waiting.splice(0).map((answer) => answer())).then((all) => all.length);

export async function send(route, query, body, signal) {
	switch (window.backEnd) {
	case 'down':
		throw new TypeError('down');
	case 'hung':
		return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
	case 'held':
		return new Promise((resolve) => waiting.push(async () => {
			const response = await real.send(route, query, body, new AbortController().signal);
			resolve(new Response(await response.text(), response));
		}));
	case 'slow':
		await new Promise((done) => setTimeout(done, 400));
	}
	return real.send(route, query, body, signal);
}`
