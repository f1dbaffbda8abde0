package route

import (
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/show/json"
)

func hint(r *Request) error {
	var options app.BotOptions
	p, err := r.ReadPuyo(app.Puzzles, append(options.Options(r.Limits), r.ProgressOption())...)
	if err != nil {
		return err
	}
	options.Bot.Jobs = r.Jobs
	options.Bot.Progress = func(done float64) { r.Progress(func() any { return map[string]any{"done": done} }) }
	return r.Heavy(Search, func() error {
		advice, err := app.Hint(r.Context, p, options)
		if err != nil {
			return err
		}
		return r.Answer(struct {
			json.Hint
			Notices []notice `json:"notices"`
		}{json.NewHint(advice), r.Notices()})
	})
}

func genPairs(r *Request) error {
	var options app.GenPairsOptions
	if err := r.Options(options.Options()...); err != nil {
		return err
	}
	pairs, err := app.GenPairs(options)
	if err != nil {
		return err
	}
	return r.Answer(pairs)
}
