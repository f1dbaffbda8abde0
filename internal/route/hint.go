package route

import (
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
)

func hint(r *Request) error {
	var options service.BotOptions
	p, err := r.ReadPuyo(service.Puzzles, append(options.Options(r.Limits), r.ProgressOption())...)
	if err != nil {
		return err
	}
	options.Bot.Jobs = r.Jobs
	options.Bot.Progress = func(done float64) { r.Progress(func() any { return map[string]any{"done": done} }) }
	return r.Heavy(Search, func() error {
		advice, err := service.Hint(r.Context, p, options)
		if err != nil {
			return err
		}
		return r.Answer(struct {
			report.Hint
			Notices []notice `json:"notices"`
		}{report.NewHint(advice), r.Notices()})
	})
}

func genPairs(r *Request) error {
	var options service.GenPairsOptions
	if err := r.Options(options.Options()...); err != nil {
		return err
	}
	pairs, err := service.GenPairs(options)
	if err != nil {
		return err
	}
	return r.Answer(pairs)
}
