package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/judge"
	"github.com/tilefall/tilefall/internal/judge/build"
	"github.com/tilefall/tilefall/internal/service"
)

// checkBoards reads --input. A board that the judge could not send is an error,
// because a program that fails on it is not wrong.
func (a *app) checkBoards(f checkFlags) (boards []string, err error) {
	add := func(line int, board string) error {
		err := f.Game.Validate(board)
		if err == nil && len(boards) == judge.MaxCases {
			err = fmt.Errorf("more than %d boards; split the file", judge.MaxCases)
		}
		if err != nil {
			return &input.Error{Name: inputName(f.input), Line: line, Column: 1, Err: err}
		}
		boards = append(boards, board)
		return nil
	}
	// The reader's warnings are about boards that are refused here anyway.
	err = a.withInput(f.input, f.wanted(), func(s service.Input) error {
		s.Notify = func(n input.Notice) {
			if !n.Warning {
				a.notify(n)
			}
		}
		if f.game == "candy" {
			options := input.CandyOptions{MaxCells: 1 << 20}
			return input.ReadCandy(s.Source, options, func(c input.Candy) error { return add(c.Line, c.Board.String()) })
		}
		options := input.PuyoOptions{Rules: input.Judge}
		return input.ReadPuyo(s.Source, options, func(p input.Puyo) error { return add(p.Line, judge.PuyoBoard(p.Field)) })
	})
	// The reader's advice is for the commands that have --rules.
	if fault, ok := errors.AsType[*input.Error](err); ok {
		fault.Err = errors.New(strings.NewReplacer(
			"for a field of 1 to 13 rows, use --rules tsu", "write the empty rows too",
			"needs --rules tsu, not the judge's", "is not an input that the judge sends",
		).Replace(fault.Err.Error()))
	}
	return boards, err
}

func (f checkFlags) wanted() string {
	if f.game == "candy" {
		return wantCandy
	}
	return wantJudge
}

// checkSaveTarget refuses, before any work, a --save that cannot work or would cost the user a file.
func (f checkFlags) checkSaveTarget() error {
	if f.save == "" {
		return nil
	}
	if f.save == "-" {
		return errors.New("--save needs a file name; the report and --json already print the board")
	}
	target, err := os.Stat(f.save)
	if err != nil {
		if _, err := os.Stat(filepath.Dir(f.save)); err != nil {
			return files.Error(f.save, err)
		}
		return nil
	}
	if target.IsDir() {
		return fmt.Errorf("%s: is a directory; --save needs a file name", f.save)
	}
	for _, name := range append([]string{f.Source}, f.Command...) {
		if sameFile(name, f.save) {
			return fmt.Errorf("%s: --save would overwrite the program; name another file", f.save)
		}
	}
	// As in "--save *.py", where the name was forgotten.
	if _, err := build.ForSource(f.save); err == nil {
		return fmt.Errorf("%s: --save would overwrite a source file; name another file", f.save)
	}
	if len(f.Boards) > 1 && sameFile(f.input, f.save) {
		return fmt.Errorf("%s: --save would replace the %d boards of --input with one; name another file", f.save, len(f.Boards))
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
