package web

import (
	"math/rand/v2"
	"strconv"

	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/input"
)

// random is the source of the first board that the command makes from the request's seed.
func (r *request) random() (*rand.Rand, error) {
	if !r.query.Has("seed") {
		return generate.Random(1, 0), nil
	}
	seed, err := strconv.ParseUint(r.query.Get("seed"), 10, 64)
	if err != nil {
		return nil, badOption.errorf("seed is %.40q; use a whole number from 0 up", r.query.Get("seed"))
	}
	return generate.Random(seed, 0), nil
}

func (s *server) genCandy(r *request) (response, error) {
	rows, err := r.number("rows", 8, 1, s.limits.candySide)
	if err != nil {
		return response{}, err
	}
	columns, err := r.number("columns", rows, 1, s.limits.candySide)
	if err != nil {
		return response{}, err
	}
	random, err := r.random()
	if err != nil {
		return response{}, err
	}
	board, err := generate.Candy(random, generate.CandyOptions{Rows: rows, Columns: columns, Colors: 4})
	if err != nil {
		return response{}, err
	}
	return candyDocument(board, r.notices)
}

func (s *server) genPuyo(r *request) (response, error) {
	steps, err := r.number("chains", 8, 0, generate.MaxSteps)
	if err != nil {
		return response{}, err
	}
	random, err := r.random()
	if err != nil {
		return response{}, err
	}
	field, err := generate.Chain(random, steps)
	if err != nil {
		return response{}, err
	}
	return puyoDocument(input.Puyo{Field: field}, r.notices)
}
