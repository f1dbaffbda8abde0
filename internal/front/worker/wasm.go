//go:build js

// Package worker is the front end that runs in a browser's worker. Each folder
// of cmd/worker is one program of the static site, which links only its own routes.
// The other side is web/site/worker/engine.js.
package worker

import (
	"context"
	"syscall/js"

	"github.com/tilefall/tilefall/internal/front/route"
)

type requestKey struct{}

// Serve answers the worker's requests for ever. None is ever canceled: to stop
// one, the page kills the worker.
func Serve(table route.Table) {
	host := route.Host{Limits: route.StandardLimits(), Jobs: 1}
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, reply := args[0], reply{args[1]}
		go func() { // a function that JavaScript calls may not wait for it
			ctx := context.WithValue(context.Background(), requestKey{}, request)
			table.Serve(ctx, host, request.Get("route").String(), request.Get("query").String(), []byte(request.Get("body").String()), reply)
			reply.Call("end")
		}()
		return nil
	}))
	select {}
}

// Attachment returns something that the page sent along with a request.
func Attachment(r *route.Request, name string) js.Value {
	return r.Context.Value(requestKey{}).(js.Value).Get(name)
}

type reply struct{ js.Value }

func (r reply) Begin(status int, contentType string) { r.Call("head", status, contentType) }

func (r reply) Write(data []byte) (int, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	r.Call("data", bytes)
	return len(data), nil
}
