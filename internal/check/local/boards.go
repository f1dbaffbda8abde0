package local

import (
	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/rules"
)

// ReadBoards reads the boards to try. One that the judge could not send is an
// error, because a program that fails on it is not wrong.
func ReadBoards(game *check.Game, in read.Source) (boards []string, err error) {
	err = eachBoard(game, in, func(line int, board string) error {
		err := game.Validate(board)
		if err == nil && len(boards) == check.MaxCases {
			err = message.New("check.too-many-boards", "most", check.MaxCases)
		}
		if err != nil {
			return message.Of(err).At(in.Name, line, 1)
		}
		boards = append(boards, board)
		return nil
	})
	return boards, err
}

func eachBoard(game *check.Game, in read.Source, each func(line int, board string) error) error {
	if game.Name == "candy" {
		return read.ReadCandy(in, read.CandyOptions{MaxCells: 1 << 20}, func(c read.Candy) error { return each(c.Line, c.Board.String()) })
	}
	return read.ReadPuyo(in, read.PuyoOptions{Rules: rules.Judge}, func(p read.Puyo) error { return each(p.Line, check.PuyoBoard(p.Field)) })
}
