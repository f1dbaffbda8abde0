package server

import (
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/tilefall/tilefall/web"
)

// Every request here goes to the test's own server; only its headers differ.
func TestHostAndOrigin(t *testing.T) {
	s := start(t, nil)
	for _, c := range []struct {
		host, origin string
		allowed      bool
	}{
		{"127.0.0.1:3085", "", true},
		{"127.0.0.1:3085", "http://127.0.0.1:3085", true},
		{"LocalHost", "http://localhost", true},
		{"[::1]:3085", "http://[::1]:3085", true},
		{"192.0.2.7:3085", "http://192.0.2.7:3085", true},
		{"desk.test:3085", "http://desk.test:3085", true},

		{"other.test:3085", "", false},
		{"other.test:3085", "http://other.test:3085", false},
		{"localhost.other.test", "", false},
		{"127.0.0.1.other.test", "", false},
		{"127.0.0.1:3085", "http://other.test", false},
		{"127.0.0.1:3085", "http://127.0.0.1:8080", false},
		{"127.0.0.1:3085", "null", false},
	} {
		for _, r := range []*http.Request{
			s.request(t.Context(), http.MethodGet, "/", ""),
			s.request(t.Context(), http.MethodPost, "/api/v1/candy", candySample),
		} {
			r.Host = c.host
			if c.origin != "" {
				r.Header.Set("Origin", c.origin)
			}
			got := s.send(r)
			if refused := got.status == http.StatusForbidden && got.problem().Code == "forbidden"; refused == c.allowed || c.allowed && got.status != http.StatusOK {
				t.Errorf("%s with Host %q and Origin %q: status %d", r.URL.Path, c.host, c.origin, got.status)
			}
		}
	}
}

func TestEveryFileIsServedWithItsTypeAndThePolicy(t *testing.T) {
	s := start(t, nil)
	paths := []string{"/", "/outlines.js"}
	fs.WalkDir(web.Page, "page", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, strings.TrimPrefix(name, "page"))
		}
		return err
	})
	for _, path := range paths {
		got := s.get(path)
		policy := got.header.Get("Content-Security-Policy")
		switch {
		case got.status != http.StatusOK || got.header.Get("Content-Type") == "application/octet-stream":
			t.Errorf("%s: status %d, type %q", path, got.status, got.header.Get("Content-Type"))
		case !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || got.header.Get("X-Content-Type-Options") != "nosniff":
			t.Errorf("%s: headers %v", path, got.header)
		}
	}
	for _, path := range []string{"/js", "/js/", "/page/index.html", "/server.go"} {
		if got := s.get(path); got.status != http.StatusNotFound {
			t.Errorf("%s: status %d, want 404", path, got.status)
		}
	}
}
