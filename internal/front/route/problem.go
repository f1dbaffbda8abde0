package route

import (
	"errors"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// kinds gives a problem its code and status by how its id starts. Any other
// message is about the input, and an error with no message is a bug.
var kinds = [...]struct {
	prefix, code string
	status       int
}{
	{"option.", "bad-option", 400},
	{"http.forbidden", "forbidden", 403},
	{"http.not-found", "not-found", 404},
	{"http.wrong-method", "wrong-method", 405},
	{"limit.", "too-large", 413},
	{"read.limit-", "too-large", 413},
	{"link.limit-", "too-large", 413},
	{"draw.too-long", "too-large", 413},
	{"http.busy", "busy", 503},
}

// A problem is why a request was refused, as the client is told.
type problem struct {
	Code    string `json:"code"`
	ID      string `json:"id"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Move    int    `json:"move,omitempty"`
	status  int
}

type refusal struct {
	Error problem `json:"error"`
}

func problemOf(voice message.Voice, err error) refusal {
	at := message.Of(err).Position
	p := problem{Code: "bad-input", status: 422, Line: at.Line, Column: at.Column}
	if _, worded := errors.AsType[*message.Message](err); !worded {
		p.Code, p.status = "internal", 500
	}
	if fault, ok := errors.AsType[*nazo.MoveError](err); ok {
		p.Move, err = fault.Number, fault.Err
	}
	cause := message.Of(err).Unwrapped()
	p.ID, p.Message = cause.ID, voice.Cause(cause)
	for _, kind := range kinds {
		if strings.HasPrefix(p.ID, kind.prefix) {
			p.Code, p.status = kind.code, kind.status
		}
	}
	return refusal{p}
}

// Refuse answers with an error.
func Refuse(reply Reply, voice message.Voice, err error) {
	body := problemOf(voice, err)
	reply.Begin(body.Error.status, jsonType)
	json.Write(reply, body)
}
