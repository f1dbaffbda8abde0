package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/tilefall/tilefall/internal/draw/picture"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// A code is a kind of problem. Its name is promised to users.
type code string

const (
	badOption   code = "bad-option"
	forbidden   code = "forbidden"
	notFound    code = "not-found"
	wrongMethod code = "wrong-method"
	tooLarge    code = "too-large"
	badInput    code = "bad-input"
	busy        code = "busy"
	internal    code = "internal"
)

func (c code) status() int {
	switch c {
	case badOption:
		return http.StatusBadRequest
	case forbidden:
		return http.StatusForbidden
	case notFound:
		return http.StatusNotFound
	case wrongMethod:
		return http.StatusMethodNotAllowed
	case tooLarge:
		return http.StatusRequestEntityTooLarge
	case badInput:
		return http.StatusUnprocessableEntity
	case busy:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

func (c code) errorf(format string, args ...any) error {
	return &problem{Code: c, Message: fmt.Sprintf(format, args...)}
}

// A problem is why a request was refused, as the client is told.
type problem struct {
	Code    code   `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Move    int    `json:"move,omitempty"`
}

func (p *problem) Error() string { return p.Message }

func problemOf(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	p := &problem{Code: internal, Message: err.Error()}
	if fault, ok := errors.AsType[*input.Error](err); ok {
		p.Code, p.Message, p.Line, p.Column = badInput, withoutFlags(fault.Err.Error()), fault.Line, fault.Column
	}
	if fault, ok := errors.AsType[*nazo.MoveError](err); ok {
		p.Code, p.Message, p.Move = badInput, fault.Err.Error(), fault.Number
	}
	if errors.Is(err, picture.ErrTooLarge) {
		p.Code = tooLarge
	}
	return p
}

// withoutFlags rewords the reader's advice for those who have no command line.
func withoutFlags(message string) string {
	return strings.ReplaceAll(message, "--rules tsu", "the Tsu rule set")
}

func writeProblem(w http.ResponseWriter, err error) {
	p := problemOf(err)
	if p.Code == busy {
		w.Header().Set("Retry-After", "5")
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(p.Code.status())
	json.NewEncoder(w).Encode(map[string]*problem{"error": p})
}
