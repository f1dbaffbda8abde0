package server

import (
	"context"
	"io"
	"net/http"

	"github.com/tilefall/tilefall/internal/front/route"
	"github.com/tilefall/tilefall/internal/message"
)

func (s *server) routes() http.Handler {
	table := route.Join(route.Boards(), route.Searches(), route.Pictures())
	host := route.Host{Limits: s.limits.Limits, Jobs: s.Jobs, Queue: s.queue}
	mux := http.NewServeMux()
	for name := range table {
		mux.HandleFunc("/api/v1/"+name, func(w http.ResponseWriter, r *http.Request) {
			if r.Method != http.MethodPost {
				w.Header().Set("Allow", http.MethodPost)
				refuse(w, r, message.New("http.wrong-method-route"))
				return
			}
			// Only once the body is read does net/http notice a client that has left.
			body, err := io.ReadAll(io.LimitReader(r.Body, route.MaxBody+1))
			if err != nil {
				refuse(w, r, message.New("http.broken-body", "cause", err))
				return
			}
			table.Serve(r.Context(), host, name, r.URL.RawQuery, body, reply{w})
		})
	}
	mux.HandleFunc("/", servePage)
	return mux
}

func (s *server) queue(ctx context.Context, job route.Job, waiting func(), work func() error) error {
	if job == route.Picture {
		return s.pictures.run(ctx, waiting, work)
	}
	return s.searches.run(ctx, waiting, work)
}

// A reply is a route's answer on its way to an HTTP client.
type reply struct{ w http.ResponseWriter }

func (r reply) Begin(status int, contentType string) {
	if status == http.StatusServiceUnavailable {
		r.w.Header().Set("Retry-After", "5")
	}
	r.w.Header().Set("Content-Type", contentType)
	r.w.WriteHeader(status)
}

func (r reply) Write(p []byte) (int, error) {
	defer http.NewResponseController(r.w).Flush()
	return r.w.Write(p)
}

func refuse(w http.ResponseWriter, r *http.Request, err error) {
	route.Refuse(reply{w}, route.VoiceOf(r.URL.RawQuery), err)
}
