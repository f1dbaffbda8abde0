package web

import (
	"bytes"
	"context"
	"strconv"
	"time"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/puyo/nazo"
)

func (s *server) solve(r *request) (response, error) {
	limit, err := r.number("limit", s.limits.solutions, 1, s.limits.solutions)
	if err != nil {
		return response{}, err
	}
	timeout, err := s.searchTime(r)
	if err != nil {
		return response{}, err
	}
	read, err := s.readPuyo(r, input.PuyoOptions{Rules: input.Tsu})
	if err != nil {
		return response{}, err
	}
	var out response
	err = s.searches.run(r.ctx, func() (err error) {
		// The request's context ends when its client leaves, and so does the search.
		ctx, cancel := context.WithTimeout(r.ctx, timeout)
		defer cancel()
		out, err = search(ctx, puzzleOf(read), nazo.Options{Jobs: s.Jobs, Limit: limit, Memory: s.limits.searchMemory})
		return err
	})
	return out, err
}

func (s *server) searchTime(r *request) (time.Duration, error) {
	if !r.query.Has("timeout") {
		return s.limits.search, nil
	}
	text := r.query.Get("timeout")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s" // as in the command
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 || timeout > s.limits.search {
		return 0, badOption.errorf("timeout is %.40q; use a time such as 500ms or 10s, up to %gs", r.query.Get("timeout"), s.limits.search.Seconds())
	}
	return timeout, nil
}

func search(ctx context.Context, puzzle nazo.Puzzle, options nazo.Options) (response, error) {
	var body bytes.Buffer
	writer := report.NewSolveWriter(&body, puzzle)
	summary, err := nazo.Solve(ctx, puzzle, options, writer.Add)
	verdict, err := report.NewVerdict(summary.Count, summary.Complete, err)
	if err != nil {
		return response{}, badInput.errorf("%v", err)
	}
	err = writer.Close(verdict)
	return response{jsonType, body.Bytes()}, err
}
