package page

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	web "github.com/tilefall/tilefall/internal/front/server"
	"github.com/tilefall/tilefall/tools/release/site"
)

// A transport is a way for the page to get its answers.
type transport string

const (
	server     transport = "server"
	staticSite transport = "site"
)

const subPath = "/some/folder"

var siteFiles = sync.OnceValues(func() (fs.FS, error) { return site.Build(context.Background(), site.Options{}) })

// A host serves the page under a sub-path, with a back end that can be made to misbehave.
type host struct {
	*testing.T
	url        string
	address    string // of the server behind it, if it has one
	stopServer func()
}

func startHost(t *testing.T, way transport) *host {
	h := &host{T: t, address: "127.0.0.1:0"}
	var files http.Handler
	if way == server {
		h.startServer()
		t.Cleanup(func() { h.stopServer() })
		proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: h.address})
		proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
		proxy.ErrorLog = log.New(io.Discard, "", 0)
		files = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			// The body is closed once the answer begins, and the proxy may still be reading its end.
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			proxy.ServeHTTP(w, r)
		})
	} else {
		built, err := siteFiles()
		if err != nil {
			t.Fatal(err)
		}
		files = http.FileServerFS(built)
	}
	front := httptest.NewServer(http.StripPrefix(subPath, withFaults(files)))
	t.Cleanup(front.Close)
	t.Cleanup(front.CloseClientConnections)
	h.url = front.URL + subPath + "/"
	return h
}

func (h *host) startServer() {
	listener, err := net.Listen("tcp", h.address)
	if err != nil {
		h.Fatal(err)
	}
	h.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- web.Serve(ctx, listener, web.Options{Jobs: 1}) }()
	h.stopServer = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			h.Error(err)
		}
	})
}

// A backEnd is how requests fare. It goes back to working when the page is loaded again.
type backEnd string

const (
	working backEnd = "working"
	slow    backEnd = "slow" // each answer is 400 ms late
	hung    backEnd = "hung" // no answer comes, ever
	down    backEnd = "down"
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
	p.run(`release()`)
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

func withFaults(files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/js/transport.js") || r.URL.RawQuery == "real" {
			files.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, faultyTransport)
	})
}
