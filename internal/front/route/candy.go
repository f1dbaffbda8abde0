package route

import (
	"bytes"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/show/json"
)

func (r *Request) readCandy(options ...option.Option) (app.Candy, error) {
	rule := candy.Line
	if err := r.Options(append(options, app.CandyRules(&rule))...); err != nil {
		return app.Candy{}, err
	}
	return app.FirstCandy(r.Input(), rule)
}

// playCandy makes the swap that the request names, or else the best one.
func (r *Request) playCandy(options ...option.Option) (c app.Candy, result candy.Result, err error) {
	var swap *string
	named := option.Option{Name: "swap", Parse: func(text string) error { swap = &text; return nil }}
	if c, err = r.readCandy(append(options, named)...); err != nil {
		return c, result, err
	}
	if swap == nil {
		return c, c.Best(), nil
	}
	result, err = c.Try(*swap)
	return c, result, err
}

func answerCandy(r *Request) error {
	_, result, err := r.playCandy()
	if err != nil {
		return err
	}
	var body bytes.Buffer
	json.WriteCandy(&body, result)
	return r.Send(jsonType, body.Bytes())
}

func swaps(r *Request) error {
	c, err := r.readCandy()
	if err != nil {
		return err
	}
	return r.Answer(map[string]any{"swaps": json.Swaps(c.Board, c.Rule)})
}
