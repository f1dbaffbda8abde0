package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/input"
)

const jsonType = "application/json"

// A route answers a POST whose body stands for the command's standard input,
// and whose query stands for its flags.
type route struct {
	answer  func(*request) (response, error)
	options []string // the names that the query may have
}

type request struct {
	ctx     context.Context
	query   url.Values
	body    []byte
	notices []notice // what the reader said about the body
}

// A response is whole before any of it is sent, so a late error still gets its status.
type response struct {
	contentType string
	body        []byte
}

type notice struct {
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Warning bool   `json:"warning"`
}

func (s *server) handler(r route) http.HandlerFunc {
	return func(w http.ResponseWriter, incoming *http.Request) {
		var out response
		in, err := s.receive(w, incoming, r.options)
		if err == nil {
			out, err = r.answer(in)
		}
		if err != nil {
			writeProblem(w, err)
			return
		}
		out.write(w)
	}
}

func (s *server) receive(w http.ResponseWriter, r *http.Request, options []string) (*request, error) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return nil, wrongMethod.errorf("this route takes POST, with the board as the body")
	}
	query, err := parseQuery(r.URL.RawQuery, options)
	if err != nil {
		return nil, err
	}
	// Only once the body is read does net/http notice a client that has left.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.limits.body)))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge.errorf("the input is longer than %d KiB; the tilefall command takes longer ones", s.limits.body>>10)
	} else if err != nil {
		return nil, badInput.errorf("the input did not arrive whole: %v", err)
	}
	return &request{ctx: r.Context(), query: query, body: body, notices: []notice{}}, nil
}

// parseQuery refuses an unknown option, which would otherwise give the answer to another question.
func parseQuery(raw string, options []string) (url.Values, error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return nil, badOption.errorf("the query is malformed: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch {
		case len(options) == 0:
			return nil, badOption.errorf("unknown option %.40q; this route takes none", name)
		case !slices.Contains(options, name):
			return nil, badOption.errorf("unknown option %.40q; this route takes %s", name, strings.Join(options, ", "))
		case len(query[name]) > 1:
			return nil, badOption.errorf("the option %s is given more than once", name)
		}
	}
	return query, nil
}

func (r *request) source() input.Source {
	return input.Source{Name: "input", Reader: bytes.NewReader(r.body), Notify: func(n input.Notice) {
		r.notices = append(r.notices, notice{withoutFlags(n.Msg), n.Line, n.Warning})
	}}
}

// number reads an option that is a whole number from least to most.
func (r *request) number(name string, fallback, least, most int) (int, error) {
	if !r.query.Has(name) {
		return fallback, nil
	}
	n, err := strconv.Atoi(r.query.Get(name))
	if err != nil || n < least || n > most {
		return 0, badOption.errorf("%s is %.40q; use %d to %d", name, r.query.Get(name), least, most)
	}
	return n, nil
}

func jsonResponse(value any) (response, error) {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return response{jsonType, body.Bytes()}, err
}

func (r response) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", r.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(r.body)))
	w.Write(r.body)
}
