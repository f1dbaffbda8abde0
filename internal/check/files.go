package check

import (
	"context"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// chooseInput decides whether the program gets its input in files too. It does
// only if it fails without them and changes with them. The source alone cannot
// tell: a line may be compiled out, or open the file only if it exists.
func (s *session) chooseInput(ctx context.Context, report *Report) error {
	habits := s.Habits
	if len(habits.InputFiles) == 0 {
		return nil
	}
	for _, board := range slices.Concat(s.Game.samples, s.Game.examples()[:3]) {
		without, err := s.run(ctx, board, s.Limits)
		if err != nil {
			return err
		}
		if !without.failed() {
			continue
		}
		with, err := s.Game.try(ctx, s.Program, board, habits.InputFiles, s.Limits)
		if err != nil {
			return err
		}
		if with.Stdout == "" && with.Succeeded() && without.answered() {
			return nil // the files only switch on the author's local setup
		}
		if !with.resembles(without) {
			if again, err := s.run(ctx, board, s.Limits); err != nil || with.failed() && !again.resembles(without) {
				return err // its output varies anyway
			}
			s.files = habits.InputFiles
			report.Warnings = append(report.Warnings, inputWarning(habits.InputName, habits.PicksInput)...)
			return nil
		}
		if with.Excess != WithinLimits {
			return nil // more tries would only take long
		}
	}
	return nil
}

func (o outcome) resembles(other outcome) bool {
	return o.symptom() == other.symptom() && (o.Excess != WithinLimits || o.Stdout == other.Stdout && o.Stderr == other.Stderr)
}

func inputWarning(name string, picksInput bool) []*message.Message {
	switch {
	case picksInput:
		return nil
	case strings.HasSuffix("/"+name, "/dev/stdin"):
		return []*message.Message{message.New("check.warning.relative-stdin")}
	}
	return []*message.Message{message.New("check.reject.input-file", "file", name)}
}
