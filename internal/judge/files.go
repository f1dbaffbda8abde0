package judge

import (
	"context"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/judge/process"
	"github.com/tilefall/tilefall/internal/message"
)

// chooseInput decides whether the program gets its input in files too. It does
// only if it fails without them and changes with them. The source alone cannot
// tell: a line may be compiled out, or open the file only if it exists.
func (s *session) chooseInput(ctx context.Context, report *Report) error {
	habits := s.runner.program.Habits
	if len(habits.InputFiles) == 0 {
		return nil
	}
	withFiles := *s.runner
	withFiles.inputFiles = habits.InputFiles
	for _, board := range slices.Concat(s.Game.samples, s.Game.examples()[:3]) {
		without, err := s.runner.run(ctx, board, s.Limits)
		if err != nil {
			return err
		}
		if !without.failed() {
			continue
		}
		with, err := withFiles.run(ctx, board, s.Limits)
		if err != nil {
			return err
		}
		if with.Stdout == "" && with.Succeeded() && without.answered() {
			return nil // the files only switch on the author's local setup
		}
		if with.symptom() != without.symptom() || with.Excess == process.WithinLimits && (with.Stdout != without.Stdout || with.Stderr != without.Stderr) {
			s.runner = &withFiles
			report.Warnings = append(report.Warnings, inputWarning(habits.InputName, habits.PicksInput)...)
			return nil
		}
		if with.Excess != process.WithinLimits {
			return nil // more tries would only take long
		}
	}
	return nil
}

func inputWarning(name string, picksInput bool) []message.Note {
	switch {
	case picksInput:
		return nil
	case strings.HasSuffix("/"+name, "/dev/stdin"):
		return []message.Note{message.WarnRelativeStdin.Note("relative-stdin")}
	}
	return []message.Note{message.WarnInputFile.Note("input-file", name)}
}
