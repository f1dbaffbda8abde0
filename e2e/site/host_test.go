package site

import (
	"cmp"
	"context"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/tilefall/tilefall/tools/release/site"
)

// folder is where the site lies on its host.
const folder = "/someone/tile.fall/"

var currentSite = sync.OnceValues(func() (fstest.MapFS, error) {
	if _, err := findProgram("", "npm"); err != nil {
		return nil, err
	}
	return site.Build(context.Background(), site.Options{Python: true})
})

// A host is the least that a static host can be. It knows four types of file,
// compresses nothing, and lets browsers cache everything for an hour.
type host struct {
	*httptest.Server

	sync.Mutex
	files    fstest.MapFS
	quirk    func(w http.ResponseWriter, name string) (answered bool)
	requests []string
}

// usedOrigins are those for which a browser may have stored something.
var usedOrigins = map[string]bool{}

func newHost(t *testing.T) *host {
	files, err := currentSite()
	must(t, err)
	h := &host{files: files}
	for h.Server == nil || usedOrigins[h.URL] {
		h.Server = httptest.NewServer(h)
		t.Cleanup(h.Close)
	}
	usedOrigins[h.URL] = true
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, folder), "index.html")
	h.Lock()
	h.requests = append(h.requests, name)
	file, quirk := h.files[name], h.quirk
	h.Unlock()
	w.Header().Set("Cache-Control", "max-age=3600")
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", cmp.Or(types[path.Ext(name)], "application/octet-stream"))
	if quirk != nil && quirk(w, name) {
		return
	}
	if file == nil {
		http.NotFound(w, r)
		return
	}
	w.Write(file.Data)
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
