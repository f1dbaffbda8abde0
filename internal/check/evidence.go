package check

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/generate"
	"github.com/tilefall/tilefall/internal/message"
)

const (
	surveySize  = 60 // random boards that a failure is compared with
	challenges  = 10 // boards chosen to refute each claim
	mostClaims  = 3
	mostTwins   = 40
	fewestWrong = 4    // failures that a claim rests on
	fewestRight = 6    // passes that a claim accounts for, and no earlier claim does
	byChance    = 0.01 // the most that a claim may owe to luck
)

// A trait is how much of something a board has: 0 or 1 for what it has or lacks.
type trait struct {
	id    string // of its words, after "check.only."
	value int
	color string // where the words name one
}

func has(id string, present bool) trait {
	if present {
		return trait{id: id, value: 1}
	}
	return trait{id: id}
}

// A claim says that every failing board has at least so much of a trait.
type claim struct{ trait, least int }

func (c claim) covers(traits []trait) bool { return traits[c.trait].value >= c.least }

// A survey is the search for what the failing boards have in common.
type survey struct {
	*session
	traits map[string][]trait
}

func (v survey) traitsOf(board string) []trait {
	if v.traits[board] == nil {
		v.traits[board] = v.Game.traits(board)
	}
	return v.traits[board]
}

// gatherEvidence finds a passing board beside the failing one, and what sets the failures apart.
func (s *session) gatherEvidence(ctx context.Context, f *Failure, o outcome) error {
	if s.ShrinkTime == 0 || s.Untimed && o.verdict == TimeLimit {
		return nil
	}
	v, large := survey{s, map[string][]trait{}}, s.Game.IsLarge(o.board)
	if !large {
		if err := s.findTwin(ctx, f, o); err != nil {
			return err
		}
	}
	// A run that breaks a limit takes too long to make many of, and a program that never passes has nothing to compare.
	passed, _ := s.split()
	surveyed := !large && o.Excess == WithinLimits && len(passed) > 0
	if surveyed {
		if err := v.widen(ctx, o.board); err != nil {
			return err
		}
	}
	passed, failed := v.split()
	evidence := Evidence{Tried: len(s.seen), Failed: len(failed), Claims: v.direction(failed)}
	for _, c := range v.claims() {
		t := v.traitsOf(o.board)[c.trait]
		if t.id != sizeTrait && !surveyed {
			continue // nothing has challenged it
		}
		others := len(slices.DeleteFunc(slices.Clone(passed), func(board string) bool { return c.covers(v.traitsOf(board)) }))
		id := t.id
		if id == sizeTrait {
			id += "." + s.Game.Name
		}
		condition := message.New("check.only."+id, "n", c.least, "color", t.color)
		evidence.Claims = append(evidence.Claims, message.New("check.evidence.only", "condition", condition, "others", others))
	}
	if len(evidence.Claims) > 0 {
		f.Evidence = &evidence
	}
	return nil
}

// findTwin prefers a board with the same answer, where the one cell should not have mattered.
func (s *session) findTwin(ctx context.Context, f *Failure, o outcome) error {
	var same, other []string
	for _, board := range distinct(s.Game.neighbors(o.board)) {
		switch {
		case board == o.board || s.Game.Validate(board) != nil:
		case s.Game.answer(board) == o.expected:
			same = append(same, board)
		default:
			other = append(other, board)
		}
	}
	most := mostTwins / 2
	if o.Excess != WithinLimits {
		most = 3
	}
	boards := slices.Concat(same[:min(len(same), most)], other[:min(len(other), most)])
	if o.verdict != TimeLimit {
		if _, err := s.first(ctx, boards, func(o outcome) bool { return !o.failed() || o.verdict == TimeLimit }); err != nil {
			return err
		}
	} else if outcomes, err := s.runUntil(ctx, boards, s.briefly(), func(o outcome) bool { return !o.failed() }); err != nil {
		return err
	} else if last := len(outcomes) - 1; last >= 0 && !outcomes[last].failed() {
		s.seen[boards[last]] = outcomes[last]
	}
	for _, board := range boards {
		if twin, tried := s.seen[board]; tried && !twin.failed() {
			f.Passing = &Case{Board: board, Input: s.Game.Input(board), Expected: twin.expected, Got: twin.Stdout}
			break
		}
	}
	return nil
}

// widen tries boards unlike the failing one, and then those most likely to refute each claim.
func (v survey) widen(ctx context.Context, board string) error {
	pool := v.Game.pool(v.Seed)
	generate.Random(v.Seed, surveyStream).Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	boards := slices.Concat(v.Game.disguises(board), pool[:surveySize])
	challenged := map[claim]bool{}
	for round := 0; len(boards) > 0 && round < 6; round++ {
		boards = distinct(boards)
		stopped, err := v.first(ctx, boards, func(o outcome) bool { return o.Excess != WithinLimits })
		if err != nil || stopped < len(boards) {
			return err
		}
		_, failed := v.split()
		// What is near a failure is the most likely to fail too.
		var near []string
		for _, board := range failed[:min(len(failed), 20)] {
			near = slices.Concat(near, v.Game.disguises(board), v.Game.neighbors(board))
		}
		near = slices.DeleteFunc(near, func(board string) bool { return v.Game.IsLarge(board) || v.Game.Validate(board) != nil })
		boards = nil
		claims := v.claims()
		for _, c := range claims {
			if !challenged[c] {
				challenged[c] = true
				boards = slices.Concat(boards, v.refuting(c, claims, near), v.refuting(c, claims, pool))
			}
		}
	}
	return nil
}

// refuting returns untried boards that one claim alone says will pass.
func (v survey) refuting(c claim, claims []claim, boards []string) (chosen []string) {
	for _, board := range boards {
		if _, tried := v.seen[board]; tried || c.covers(v.traitsOf(board)) {
			continue
		}
		if !slices.ContainsFunc(claims, func(other claim) bool { return other != c && !other.covers(v.traitsOf(board)) }) {
			if chosen = append(chosen, board); len(chosen) == challenges {
				break
			}
		}
	}
	return chosen
}

// disguises returns a board's mirror images, and the board in other colors.
func (g *Game) disguises(board string) []string {
	boards := g.mirrors(board)
	for shift := 1; shift < len(g.colors); shift++ {
		boards = append(boards, strings.Map(func(r rune) rune {
			if i := strings.IndexRune(g.colors, r); i >= 0 {
				return rune(g.colors[(i+shift)%len(g.colors)])
			}
			return r
		}, board))
	}
	return boards
}

// split returns every board tried, the lightest first.
func (s *session) split() (passed, failed []string) {
	for _, board := range s.Game.lightestFirst(slices.Collect(maps.Keys(s.seen))) {
		if s.seen[board].failed() {
			failed = append(failed, board)
		} else {
			passed = append(passed, board)
		}
	}
	return passed, failed
}
