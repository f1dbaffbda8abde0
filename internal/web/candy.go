package web

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/report"
)

// A candyQuestion is the board of a request, and the rule to play it by.
type candyQuestion struct {
	board candy.Board
	rule  candy.Rule
}

func (s *server) readCandy(r *request) (candyQuestion, error) {
	rule, err := candy.ParseRule(cmp.Or(r.query.Get("rules"), candy.Line.String()))
	if err != nil {
		return candyQuestion{}, badOption.errorf("%v", err)
	}
	side := s.limits.candySide
	read, err := input.FirstCandy(r.source(), input.CandyOptions{Rule: rule})
	if err != nil {
		return candyQuestion{}, err
	}
	if rows, columns := read.Board.Rows(), read.Board.Columns(); max(rows, columns) > side {
		return candyQuestion{}, tooLarge.errorf("the board is %d×%d, and the limit here is %d×%[3]d; the tilefall command takes larger ones", rows, columns, side)
	}
	return candyQuestion{read.Board, rule}, nil
}

// playCandy makes the swap that the request names, or else the best one.
func (s *server) playCandy(r *request) (candyQuestion, candy.Result, error) {
	q, err := s.readCandy(r)
	if err != nil {
		return q, candy.Result{}, err
	}
	if !r.query.Has("swap") {
		return q, q.board.Best(q.rule), nil
	}
	swap, ok := parseSwap(r.query.Get("swap"))
	result, err := q.board.Try(q.rule, swap)
	if !ok || err != nil {
		return q, result, badOption.errorf("swap is %.40q; name two neighbors of different colors as ROW,COLUMN,ROW,COLUMN, counting from 1", r.query.Get("swap"))
	}
	return q, result, nil
}

func parseSwap(text string) (swap candy.Swap, ok bool) {
	parts := strings.Split(text, ",")
	places := []*int{&swap.A.Row, &swap.A.Column, &swap.B.Row, &swap.B.Column}
	if len(parts) != len(places) {
		return candy.Swap{}, false
	}
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 16)
		if err != nil {
			return candy.Swap{}, false
		}
		*places[i] = int(n) - 1
	}
	return swap, true
}

func (s *server) candy(r *request) (response, error) {
	_, result, err := s.playCandy(r)
	if err != nil {
		return response{}, err
	}
	return jsonResponse(report.NewCandy(result))
}

type scoredSwap struct {
	Length int            `json:"length"`
	Swap   [2]report.Cell `json:"swap"`
}

func (s *server) swaps(r *request) (response, error) {
	q, err := s.readCandy(r)
	if err != nil {
		return response{}, err
	}
	swaps := []scoredSwap{}
	for swap, length := range q.board.Swaps(q.rule) {
		swaps = append(swaps, scoredSwap{length, [2]report.Cell{report.CandyCell(swap.A), report.CandyCell(swap.B)}})
	}
	return jsonResponse(map[string]any{"swaps": swaps})
}

func (s *server) parseCandy(r *request) (response, error) {
	q, err := s.readCandy(r)
	if err != nil {
		return response{}, err
	}
	return candyDocument(q.board, r.notices)
}

func candyDocument(board candy.Board, notices []notice) (response, error) {
	return jsonResponse(struct {
		Board   []string `json:"board"`
		Notices []notice `json:"notices"`
	}{strings.Split(board.String(), "/"), notices})
}
