package server

import (
	"encoding/json"
	"net/http"
	"path"
	"strconv"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/picture"
	"github.com/tilefall/tilefall/web"
)

// Outlines returns the page's outlines.js, the module that holds the pictures' tiles.
func Outlines() ([]byte, error) {
	sprites, err := json.Marshal(picture.Sprites())
	return append([]byte("export default "), sprites...), err
}

func servePage(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	body, err := web.Page.ReadFile("page" + name)
	if name == "/outlines.js" {
		body, err = Outlines()
	}
	switch {
	case err != nil:
		refuse(w, r, message.New("http.not-found", "path", name))
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		refuse(w, r, message.New("http.wrong-method-page"))
	default:
		w.Header().Set("Content-Type", contentTypeOf(name))
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		w.Write(body)
	}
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
	case ".txt", ".ts":
		return "text/plain; charset=utf-8"
	}
	return "application/octet-stream"
}
