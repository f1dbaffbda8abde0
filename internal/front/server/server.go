// Package server serves the page on which boards are drawn, watched and solved,
// and carries the routes of package route over HTTP.
//
// The page, under page/, is plain ES modules. It holds no rules: it asks the
// routes.
package server

import (
	"context"
	"errors"
	"log"
	"net"
	"net/http"
	"time"
)

// Options configure a server.
type Options struct {
	Host string      // a name to answer to, besides localhost and IP addresses
	Jobs int         // the threads of one search; 0 means one a core
	Log  *log.Logger // for failures of the server itself; nil means the standard logger
}

// A server holds what the routes share.
type server struct {
	Options
	limits   limits
	searches *gate
	pictures *gate
}

func newServer(options Options, l limits) *server {
	return &server{
		Options:  options,
		limits:   l,
		searches: newGate(l.searches, l.waiting, l.wait),
		pictures: newGate(l.pictures, l.waiting, l.wait),
	}
}

// Serve answers on the listener until the context ends. Then it stops the
// searches, lets the open requests finish for a moment, and returns nil.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	return newServer(options, standardLimits()).serve(ctx, listener)
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	var unused unusedConnections
	httpServer := &http.Server{
		Handler:        s.guard(s.routes()),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ConnState:      unused.track,
		ErrorLog:       s.Log,
		MaxHeaderBytes: s.limits.header,
		ReadTimeout:    s.limits.read,
		WriteTimeout:   s.limits.wait + s.limits.Search + 2*s.limits.read,
		IdleTimeout:    2 * time.Minute,
	}
	httpServer.RegisterOnShutdown(unused.close)

	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), s.limits.shutdown)
	defer cancel()
	err := httpServer.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		return httpServer.Close()
	}
	return err
}
