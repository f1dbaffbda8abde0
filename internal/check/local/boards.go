package local

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
)

// ReadBoards reads the boards to try. One that the judge could not send is an
// error, because a program that fails on it is not wrong.
func ReadBoards(game *check.Game, in read.Source) (boards []string, err error) {
	err = eachBoard(game, in, read.Judge, func(line int, board string) error {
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

func eachBoard(game *check.Game, in read.Source, rules read.Rules, each func(line int, board string) error) error {
	if game.Name == "candy" {
		return read.ReadCandy(in, read.CandyOptions{MaxCells: 1 << 20}, func(c read.Candy) error { return each(c.Line, c.Board.String()) })
	}
	return read.ReadPuyo(in, read.PuyoOptions{Rules: rules}, func(p read.Puyo) error { return each(p.Line, check.PuyoBoard(p.Field)) })
}

// MaySave refuses, before any work, a place for the failing board that cannot
// work or would cost the user a file. It goes by what the file holds, so it does
// not matter how else the check got at it: by name, by a link or through a pipe.
func (o Options) MaySave(path string) error {
	if path == "-" {
		return message.New("check.save-to-dash")
	}
	target, err := os.Stat(path)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return files.Error(path, err)
		}
		return nil
	}
	if refusal := o.whyNotReplace(path, target); refusal != nil {
		return refusal.At(path, 0, 0)
	}
	return nil
}

func (o Options) whyNotReplace(path string, target os.FileInfo) *message.Message {
	if target.IsDir() {
		return message.New("check.save-to-folder")
	}
	for _, name := range append([]string{o.Source}, o.Command...) {
		if files.Same(name, path) {
			return message.New("check.save-over-program")
		}
	}
	// As in "--save *.py", where the name was forgotten.
	real, _ := filepath.EvalSymlinks(path)
	for _, name := range []string{path, real} {
		if _, err := source.ForFile(name); err == nil {
			return message.New("check.save-over-source")
		}
	}
	if !target.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return message.Of(files.Error("", err))
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 16<<20))
	return boardsAtStake(text)
}

// rowOrLink finds what is left of a board too damaged to classify.
var rowOrLink = source.Pattern(`(?im)^[ \t]*(?:[CPZY]{3,}|[.#RGBPY]{6})\s*(?:/|$)|https?://`)

// kindsOfLine reports whether some line is a row of either game, and whether some line is words.
func kindsOfLine(text []byte) (rows, words bool) {
	lines, _ := gridtext.Lines(string(text))
	for _, line := range lines {
		asCandy, _ := gridtext.Candy.Classify(line)
		asPuyo, _ := gridtext.Tsu.Classify(line)
		if line = strings.TrimSpace(line); asCandy.Kind == gridtext.Row || asPuyo.Kind == gridtext.Row {
			rows = true
		} else if line != "" && !gridtext.AllDigits(line) {
			words = true
		}
	}
	return rows || rowOrLink().Match(text), words
}

// boardsAtStake lets one board and nothing else be replaced, as an earlier --save leaves it, or a text without boards.
func boardsAtStake(text []byte) *message.Message {
	most, plain := 0, false
	for _, game := range check.Games() {
		for _, rules := range []read.Rules{read.Judge, read.Tsu} {
			count, warned := 0, false
			in := read.Source{Reader: bytes.NewReader(text), Notify: func(read.Notice) { warned = true }}
			err := eachBoard(game, in, rules, func(int, string) error { count++; return nil })
			most, plain = max(most, count), plain || count == 1 && err == nil && !warned && rules == read.Judge
		}
	}
	switch rows, words := kindsOfLine(text); {
	case plain && !words:
		return nil
	case most > 1:
		return message.New("check.save-over-boards", "boards", most)
	case most == 1 || rows:
		return message.New("check.save-over-more")
	}
	return nil
}
