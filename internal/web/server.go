// Package web serves the page on which boards are drawn, watched and solved,
// and the JSON routes behind it. docs/web.md describes both.
//
// The page, under page/, is plain ES modules. It holds no rules: it asks the
// routes, which read a request's body as the command reads standard input.
package web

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
		searches: newGate("searches", l.searches, l.waiting, l.wait),
		pictures: newGate("pictures", l.pictures, l.waiting, l.wait),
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
		WriteTimeout:   s.limits.wait + s.limits.search + 2*s.limits.read,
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

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for path, r := range map[string]route{
		"candy":        {s.candy, []string{"rules", "swap"}},
		"swaps":        {s.swaps, []string{"rules"}},
		"puyo":         {s.puyo, []string{"rules"}},
		"solve":        {s.solve, []string{"limit", "timeout"}},
		"convert":      {s.convert, []string{"to"}},
		"parse/candy":  {s.parseCandy, nil},
		"parse/puyo":   {s.parsePuyo, []string{"rules"}},
		"gen/candy":    {s.genCandy, []string{"rows", "columns", "seed"}},
		"gen/puyo":     {s.genPuyo, []string{"chains", "seed"}},
		"render/candy": {s.renderCandy, []string{"format", "rules", "swap"}},
		"render/puyo":  {s.renderPuyo, []string{"format", "rules"}},
	} {
		mux.Handle("/api/v1/"+path, s.handler(r))
	}
	mux.HandleFunc("/", servePage)
	return mux
}
