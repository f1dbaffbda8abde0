package route

import (
	"cmp"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/drill"
	"github.com/tilefall/tilefall/internal/show/json"
)

func reviewGame(r *Request) error {
	p, err := r.ReadPuyo(app.Puzzles)
	if err != nil {
		return err
	}
	review, err := app.Review(p)
	if err != nil {
		return err
	}
	return r.Answer(json.NewReview(review, r.Voice, true))
}

func reviewMatch(r *Request) error {
	var options app.ReviewOptions
	if err := r.Options(options.Options()...); err != nil {
		return err
	}
	match, err := app.ReadMatch(string(r.body))
	if err != nil {
		return err
	}
	review, err := app.ReviewMatch(match, options, r.Limits)
	if err != nil {
		return err
	}
	return r.Answer(json.NewReview(review, r.Voice, true))
}

// forms reads a text of forms, or with none lists the known ones.
func forms(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	forms, err := drill.ParseForms(cmp.Or(string(r.body), drill.Known))
	return r.answerIf(map[string]any{"forms": json.NewForms(forms)}, err)
}

func answerDrill(r *Request) error {
	var options app.DrillOptions
	p, err := r.ReadPuyo(app.Puzzles, options.Options()...)
	if err != nil {
		return err
	}
	status, err := app.Drill(p, options)
	return r.answerIf(json.NewDrill(status), err)
}
