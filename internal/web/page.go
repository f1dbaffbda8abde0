package web

import (
	"embed"
	"net/http"
	"path"
	"sync"

	"github.com/tilefall/tilefall/internal/draw/picture"
)

//go:embed page
var pageFiles embed.FS

// spriteSheet is made on first use, so that the other commands don't pay for it.
var spriteSheet = sync.OnceValues(func() (response, error) { return jsonResponse(picture.Sprites()) })

func servePage(w http.ResponseWriter, r *http.Request) {
	file, err := pageFile(r.URL.Path)
	if err == nil && r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		err = wrongMethod.errorf("this is a file of the page; the routes are under /api/v1/")
	}
	if err != nil {
		writeProblem(w, err)
		return
	}
	file.write(w)
}

func pageFile(name string) (response, error) {
	switch name {
	case "/sprites.json":
		return spriteSheet()
	case "/":
		name = "/index.html"
	}
	body, err := pageFiles.ReadFile("page" + name)
	if err != nil {
		return response{}, notFound.errorf("there is nothing at %.80q", name)
	}
	return response{contentTypeOf(name), body}, nil
}

// contentTypeOf does not ask package mime, which on Windows trusts a registry
// that often calls scripts plain text.
func contentTypeOf(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	case ".png":
		return "image/png"
	case ".gif":
		return "image/gif"
	}
	return "application/octet-stream"
}
