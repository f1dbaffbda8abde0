package route

import (
	"bytes"
	"context"
	"maps"
	"net/url"
	"slices"
	"time"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/show/json"
)

const (
	jsonType  = "application/json"
	linesType = "application/x-ndjson"
)

// A Request is what a route works with. It calls Options, then the service, then Answer.
type Request struct {
	Context context.Context // ends when the client leaves
	Host
	Voice message.Voice

	query    string
	body     []byte
	bodyKind string
	notices  []notice

	reply         Reply
	begun         bool
	wantsProgress bool
	lastProgress  time.Time
}

type notice struct {
	ID      string `json:"id"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Warning bool   `json:"warning"`
}

// VoiceOf returns the voice that a query asks for, even if the rest of it is bad.
func VoiceOf(query string) message.Voice {
	values, _ := url.ParseQuery(query)
	language, _ := message.ParseLanguage(values.Get("lang"))
	return message.Voice{Language: language, Front: "web"}
}

// Options reads the query. It refuses an unknown option, which would otherwise
// give the answer to another question.
func (r *Request) Options(options ...option.Option) error {
	query, err := url.ParseQuery(r.query)
	if err != nil {
		return message.New("option.malformed", "cause", err)
	}
	options = append(options, option.Language(&r.Voice.Language))
	var names []string
	for _, o := range options {
		names = append(names, o.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		i, values := slices.Index(names, name), query[name]
		switch {
		case i < 0:
			return message.New("option.unknown", "name", name, "names", names)
		case len(values) > 1:
			return message.New("option.repeated", "name", name)
		default:
			if err := options[i].Set(values[0]); err != nil {
				return err
			}
		}
	}
	return nil
}

// ProgressOption is that of a route that calls Progress.
func (r *Request) ProgressOption() option.Option { return option.Bool("progress", &r.wantsProgress) }

// Input is the body as text.
func (r *Request) Input() app.Input {
	source := read.Source{Reader: bytes.NewReader(r.body), Notify: func(n read.Notice) {
		r.notices = append(r.notices, notice{n.ID, r.Voice.Cause(n.Message), n.Line, n.Warning})
	}}
	return app.Input{Source: source, Limits: r.Limits}
}

// Heavy runs work that may have to wait for its turn.
func (r *Request) Heavy(job Job, work func() error) error {
	if r.Queue == nil {
		return work()
	}
	waiting := func() { r.Progress(func() any { return map[string]any{"done": 0, "waiting": true} }) }
	return r.Queue(r.Context, job, waiting, work)
}

// Progress sends a line ahead of the answer, if the client asked for them and none was sent just now.
func (r *Request) Progress(progress func() any) {
	const interval = 200 * time.Millisecond
	if r.wantsProgress && time.Since(r.lastProgress) >= interval {
		r.lastProgress = time.Now()
		var line bytes.Buffer
		json.Write(&line, map[string]any{"progress": progress()})
		r.Send(linesType, line.Bytes())
	}
}

// Answer sends a value as JSON.
func (r *Request) Answer(value any) error {
	var body bytes.Buffer
	if err := json.Write(&body, value); err != nil {
		return err
	}
	return r.Send(jsonType, body.Bytes())
}

// Send sends an answer that is whole, so a late error still gets its status.
func (r *Request) Send(contentType string, body []byte) error {
	if !r.begun {
		r.begun = true
		r.reply.Begin(200, contentType)
	}
	r.reply.Write(body) // a client that has left has ended the context
	return nil
}
