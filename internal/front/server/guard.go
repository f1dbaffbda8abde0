package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'"

// guard keeps other sites from using the server through a visitor's browser.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !s.answersTo(r.Host):
			refuse(w, r, message.New("http.forbidden-host", "host", r.Host))
		case origin != "" && !isOriginOf(origin, r.Host):
			refuse(w, r, message.New("http.forbidden-origin", "origin", origin))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo refuses a name that a stranger's DNS could have pointed here. An IP
// address involves no DNS. Any port will do, since a tunnel may change it.
func (s *server) answersTo(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	return strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, s.Host)
}

func isOriginOf(origin, host string) bool {
	return strings.EqualFold(origin, "http://"+host) || strings.EqualFold(origin, "https://"+host)
}
