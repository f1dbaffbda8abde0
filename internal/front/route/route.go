// Package route is the page's side of the mid end: the routes under /api/v1/,
// with no HTTP in them. The server and the browser's worker both answer from
// here. docs/api.md describes each route.
package route

import (
	"context"
	"maps"
	"time"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/message"
)

// A Table gives routes by name, such as "parse/candy". There are several, so
// that a WebAssembly file links only what it answers.
type Table map[string]func(*Request) error

// Boards are the routes that answer at once.
func Boards() Table {
	return Table{
		"candy":       answerCandy,
		"swaps":       swaps,
		"puyo":        answerPuyo,
		"convert":     convert,
		"goals":       goals,
		"parse":       parseEither,
		"parse/candy": parseCandy,
		"parse/puyo":  parsePuyo,
		"gen/candy":   genCandy,
		"gen/puyo":    genPuyo,
		"gen/pairs":   genPairs,

		"review":       reviewGame,
		"review/match": reviewMatch,
		"forms":        forms,
		"drill":        answerDrill,

		"versus/start":  versusStart,
		"versus/step":   versusStep,
		"versus/finish": versusFinish,
		"versus/open":   versusOpen,
	}
}

// Searches are the routes that may think for a long time.
func Searches() Table {
	return Table{
		"solve":      solve,
		"hint":       hint,
		"permute":    permute,
		"gen/puzzle": genPuzzle,

		"versus/rival": versusRival,
	}
}

// Pictures are the routes that draw.
func Pictures() Table { return Table{"render/candy": renderCandy, "render/puyo": renderPuyo} }

// Join returns the routes of several tables.
func Join(tables ...Table) Table {
	all := Table{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// MaxBody is the longest input that a route takes, in bytes.
const MaxBody = 128 << 10

// StandardLimits are those that docs/api.md states.
func StandardLimits() app.Limits {
	return app.Limits{CandySide: 100, Moves: 256, Search: 60 * time.Second, Memory: 256 << 20, Solutions: 1000}
}

// A Job is a kind of heavy work.
type Job int

// The kinds of heavy work.
const (
	Search Job = iota
	Picture
)

// A Host is what a transport gives every request.
type Host struct {
	Limits app.Limits
	Jobs   int // the threads of one search; 0 means one a core

	// Queue, if set, runs heavy work when its turn comes, and calls waiting now and then until it does.
	Queue func(ctx context.Context, job Job, waiting func(), work func() error) error
}

// A Reply takes one answer. Begin comes once, before any Write.
type Reply interface {
	Begin(status int, contentType string)
	Write([]byte) (int, error) // sends at once
}

// Serve answers one request. Its body stands for the command's standard input,
// and its query for the flags.
func (t Table) Serve(ctx context.Context, host Host, name, query string, body []byte, reply Reply) {
	r := &Request{Context: ctx, Host: host, query: query, body: body, reply: reply}
	r.Voice = VoiceOf(query)
	var err error
	switch answer := t[name]; {
	case answer == nil:
		err = message.New("http.not-found", "path", name)
	case len(body) > MaxBody:
		err = message.New("limit.body", "most", MaxBody>>10)
	default:
		err = answer(r)
	}
	if err != nil && r.bodyKind == "json" {
		err = message.Wrap(err) // its lines are those of a text that the client never saw
	}
	if err != nil && r.begun {
		r.Answer(problemOf(r.Voice, err))
	} else if err != nil {
		Refuse(reply, r.Voice, err)
	}
}
