package json

import (
	"github.com/tilefall/tilefall/internal/coach"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/review"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
)

// A Review is a game's findings, move by move.
type Review struct {
	Summary ReviewSummary  `json:"summary"`
	Moves   []ReviewedMove `json:"moves"`
	Game    *Document      `json:"game,omitempty"` // only for the page
}

// A ReviewSummary is a game in a few numbers.
type ReviewSummary struct {
	Moves       int   `json:"moves"`
	Longest     int   `json:"longest"`
	Moments     []int `json:"moments"` // the moves that cost most, dearest first
	Puyos       int   `json:"puyos"`
	Used        int   `json:"used"`
	Splits      int   `json:"splits"`
	SplitFrames int   `json:"splitFrames"`
}

// A ReviewedMove is one pair of a game.
type ReviewedMove struct {
	Move      int       `json:"move"`
	Pair      string    `json:"pair"`
	Placement string    `json:"placement"`
	Chains    int       `json:"chains"`
	Potential int       `json:"potential"`
	Findings  []Finding `json:"findings"`
	*MovePictures
}

// MovePictures are what the page draws of a move.
type MovePictures struct {
	Index  int      `json:"index"` // in the game's moves
	Before *Picture `json:"before"`
	After  *Picture `json:"after"`
}

// A Finding is a fact about a move.
type Finding struct {
	ID          string   `json:"id"`
	Explanation string   `json:"explanation"`
	Better      string   `json:"better,omitempty"`
	Picture     *Picture `json:"picture,omitempty"` // of the better move, for the page
}

// A Picture is a field on which a chain is about to start.
type Picture struct {
	Field  []string `json:"field"`
	Steps  []string `json:"steps"` // for each cell, the step in which it pops, as a digit in base 36
	Pair   []Cell   `json:"pair"`
	Key    []Cell   `json:"key"`
	Chains int      `json:"chains"`
}

// NewReview reports a review, and for the page its pictures too.
func NewReview(r review.Review, voice message.Voice, forPage bool) Review {
	moments := listOf(r.Moments, func(f review.Finding) int { return f.Move })
	report := Review{Summary: ReviewSummary{len(r.Moves), r.Longest, moments, r.Puyos, r.Used, r.Splits, r.SplitFrames}}
	report.Moves = listOf(r.Moves, func(m review.Move) ReviewedMove {
		move := ReviewedMove{Move: m.Number, Pair: m.Pairs[0].String(), Placement: m.Placement.String(), Chains: m.Chains, Potential: m.Potential}
		move.Findings = listOf(m.Findings, func(f review.Finding) Finding {
			finding := Finding{ID: f.ID(), Explanation: voice.Say(f.Explanation)}
			if f.Better != nil {
				if finding.Better = f.Better.Placement.String(); forPage {
					finding.Picture = newPicture(m.After(f.Better))
				}
			}
			return finding
		})
		if forPage {
			move.MovePictures = &MovePictures{m.Index, newPicture(m.Found()), newPicture(m.After(&m.Option))}
		}
		return move
	})
	if forPage {
		report.Game = new(NewDocument(r.Record, rules.Tsu))
	}
	return report
}

func newPicture(p review.Picture) *Picture {
	picture, order := Picture{Field: Rows(p.Field, puyo.Rows), Pair: listOf(p.Pair, tsuCell), Key: listOf(p.Key, tsuCell), Chains: p.Chains}, coach.Order(p.Field)
	for y := puyo.Rows - 1; y >= 0; y-- {
		var row [puyo.Columns]byte
		for x := range row {
			row[x] = "0123456789abcdefghij"[order[x][y]]
		}
		picture.Steps = append(picture.Steps, string(row[:]))
	}
	return &picture
}
