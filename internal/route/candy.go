package route

import (
	"bytes"

	"github.com/tilefall/tilefall/candy"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
)

func (r *Request) readCandy(options ...option.Option) (service.Candy, error) {
	rule := candy.Line
	if err := r.Options(append(options, service.CandyRules(&rule))...); err != nil {
		return service.Candy{}, err
	}
	return service.FirstCandy(r.Input(), rule)
}

// playCandy makes the swap that the request names, or else the best one.
func (r *Request) playCandy(options ...option.Option) (c service.Candy, result candy.Result, err error) {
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
	report.WriteCandy(&body, result)
	return r.Send(jsonType, body.Bytes())
}

func swaps(r *Request) error {
	c, err := r.readCandy()
	if err != nil {
		return err
	}
	return r.Answer(map[string]any{"swaps": report.Swaps(c.Board, c.Rule)})
}
