package route

import (
	"encoding/json"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/live"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/versus"
)

func versusStart(r *Request) error {
	var outline versus.Record
	if err := r.readObject(&outline); err != nil {
		return err
	}
	return r.answerIf(app.StartVersus(outline))
}

func versusStep(r *Request) error {
	var body struct {
		live.Decision
		State string `json:"state"`
	}
	if err := r.readObject(&body); err != nil {
		return err
	}
	return r.answerIf(app.StepVersus(body.State, body.Decision))
}

// A move takes a few hundredths of a second, and a player is waiting, so this does not queue behind searches.
func versusRival(r *Request) error {
	var options app.RivalOptions
	if err := r.Options(options.Options()...); err != nil {
		return err
	}
	return r.answerIf(app.Rival(r.Context, string(r.body), options))
}

func versusFinish(r *Request) error {
	var outline versus.Record
	if err := r.readObject(&outline); err != nil {
		return err
	}
	return r.answerIf(app.FinishVersus(outline))
}

func versusOpen(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	return r.answerIf(app.OpenMatch(string(r.body)))
}

// readObject reads the body of a route that has no options, and takes only JSON.
func (r *Request) readObject(object any) error {
	if err := r.Options(); err != nil {
		return err
	}
	if err := json.Unmarshal(r.body, object); err != nil {
		return message.New("versus.bad-request", "cause", err)
	}
	return nil
}

func (r *Request) answerIf(value any, err error) error {
	if err != nil {
		return err
	}
	return r.Answer(value)
}
