package check

import (
	"context"
	"slices"

	"github.com/tilefall/tilefall/internal/check/mistake"
	"github.com/tilefall/tilefall/internal/generate"
)

const (
	poolSize = 1500 // random boards from which to choose those that test a suspicion

	// A suspect must also match on this many boards where it is wrong, and where it is right.
	wrongProbes, rightProbes = 40, 25
)

// A suspect is a variant that has given the program's output on every board so far.
type suspect struct {
	mistake *mistake.Mistake
	answer  mistake.Variant
}

func (s suspect) explains(o outcome) bool { return o.answered() && o.prints(s.answer(o.board)) }

// diagnose returns the one known mistake that gives the program's output on
// every board tried, after trying more of them, or nil.
func (s *session) diagnose(ctx context.Context) (*mistake.Mistake, error) {
	// These run even if no suspect is left, for the hints.
	if _, err := s.first(ctx, slices.Concat(s.Game.samples, s.Game.examples()), func(o outcome) bool { return !o.answered() }); err != nil {
		return nil, err
	}
	suspects := s.stillSuspected(s.Game.suspects())
	if len(suspects) == 0 {
		return nil, nil
	}
	_, err := s.first(ctx, s.Game.probes(s.Seed, suspects), func(o outcome) bool {
		return !slices.ContainsFunc(suspects, func(s suspect) bool { return s.explains(o) })
	})
	if err != nil {
		return nil, err
	}
	suspects = s.stillSuspected(suspects)
	if len(suspects) == 0 || slices.ContainsFunc(suspects, func(s suspect) bool { return s.mistake != suspects[0].mistake }) {
		return nil, nil
	}
	return suspects[0].mistake, nil
}

func (s *session) stillSuspected(suspects []suspect) []suspect {
	var boards []string
	for board := range s.seen {
		boards = append(boards, board)
	}
	// Variants are slow on large boards, and few get that far.
	for _, board := range s.Game.lightestFirst(boards) {
		suspects = slices.DeleteFunc(suspects, func(suspect suspect) bool { return !suspect.explains(s.seen[board]) })
	}
	return suspects
}

func (g *Game) suspects() []suspect {
	var all []suspect
	mistakes := g.mistakes()
	for i, m := range mistakes {
		for _, variant := range m.Variants {
			all = append(all, suspect{&mistakes[i], variant})
		}
	}
	return all
}

// probes chooses boards that tell the suspects apart, and then boards that tell
// them from a fault that is only similar.
func (g *Game) probes(seed uint64, suspects []suspect) []string {
	pool := g.pool(seed)
	answers := make([][]int, len(suspects))
	for i, s := range suspects {
		for _, board := range pool {
			answers[i] = append(answers[i], s.answer(board))
		}
	}
	var chosen []string
	choose := func(count int, wanted func(board int) bool) {
		for board := 0; board < len(pool) && count > 0; board++ {
			if wanted(board) {
				chosen, count = append(chosen, pool[board]), count-1
			}
		}
	}
	for i := range suspects {
		for j := range i {
			if suspects[i].mistake != suspects[j].mistake {
				choose(2, func(board int) bool { return answers[i][board] != answers[j][board] })
			}
		}
	}
	for i := range suspects {
		choose(wrongProbes, func(board int) bool { return answers[i][board] != g.answer(pool[board]) })
		choose(rightProbes, func(board int) bool { return answers[i][board] == g.answer(pool[board]) })
	}
	return distinct(chosen)
}

// pool returns small boards of every kind, in no order of size.
func (g *Game) pool(seed uint64) []string {
	r := generate.Random(seed, diagnosisStream)
	pool := g.aimed()
	for range poolSize {
		pool = append(pool, g.random(r))
	}
	r.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return pool
}
