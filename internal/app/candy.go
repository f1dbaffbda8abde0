package app

import (
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// CandyRules is the option that chooses what a swap wins.
func CandyRules(rule *candy.Rule) option.Option {
	return option.Choice("rules", rule, candy.Rule.String, candy.Line, candy.Region)
}

// A Candy is a board, and the rule to play it by.
type Candy struct {
	Board candy.Board
	Rule  candy.Rule
}

// FirstCandy returns the first board of an input, with a warning if there are more.
func FirstCandy(in Input, rule candy.Rule) (Candy, error) {
	side := in.Limits.CandySide
	read, err := read.FirstCandy(in.Source, read.CandyOptions{Rule: rule})
	if rows, columns := read.Board.Rows(), read.Board.Columns(); side > 0 && max(rows, columns) > side {
		err = message.New("limit.candy", "rows", rows, "columns", columns, "most", side)
	}
	return Candy{read.Board, rule}, err
}

// Best makes the best swap.
func (c Candy) Best() candy.Result { return c.Board.Best(c.Rule) }

// Try makes the swap that is written ROW,COLUMN,ROW,COLUMN, counting from 1.
func (c Candy) Try(text string) (candy.Result, error) {
	var swap candy.Swap
	parts := strings.Split(text, ",")
	places := []*int{&swap.A.Row, &swap.A.Column, &swap.B.Row, &swap.B.Column}
	if len(parts) == len(places) {
		for i, part := range parts {
			n, _ := strconv.ParseUint(part, 10, 16) // what is no number is off the board
			*places[i] = int(n) - 1
		}
	}
	result, err := c.Board.Try(c.Rule, swap)
	if err != nil {
		err = option.Refuse("swap", text, message.New("option.use-swap"))
	}
	return result, err
}

// Scene tells the story of a swap.
func (c Candy) Scene(result candy.Result) scene.Scene { return scene.Candy(c.Board, c.Rule, result) }
