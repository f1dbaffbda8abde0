package route

import (
	"encoding/json"
	"strings"

	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/option"
	"github.com/tilefall/tilefall/internal/report"
	"github.com/tilefall/tilefall/internal/service"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
)

// ReadPuyo reads the query, and then the body as a field or a puzzle. The rules
// are an option too, unless the route has its own.
func (r *Request) ReadPuyo(reading input.PuyoOptions, options ...option.Option) (service.Puyo, error) {
	if reading.Rules == input.Auto {
		options = append(options, service.PuyoRules(&reading.Rules))
	}
	if err := r.Options(append(options, option.Word("body", &r.bodyKind, "text", "json"))...); err != nil {
		return service.Puyo{}, err
	}
	in := r.Input()
	if r.bodyKind == "json" {
		text, err := documentAsText(r.body, &reading)
		if err != nil {
			return service.Puyo{}, err
		}
		in.Reader = strings.NewReader(text)
	}
	return service.FirstPuyo(in, reading)
}

// documentAsText writes out a body of JSON, so that it meets the same reader and the same checks as any text.
func documentAsText(body []byte, reading *input.PuyoOptions) (string, error) {
	var document report.Document
	if json.Unmarshal(body, &document) != nil || document.Field == nil {
		return "", message.New("http.bad-json")
	}
	puzzle, err := document.Puzzle()
	if err == nil && reading.Rules == input.Auto && document.Rules != "" {
		err = service.PuyoRules(&reading.Rules).Set(document.Rules)
	}
	if err != nil {
		return "", err
	}
	if reading.Rules == input.Judge && len(puzzle.Moves) == 0 && puzzle.Goal.IsZero() {
		return strings.Join(report.Rows(puzzle.Field, max(len(document.Field), puyo.VisibleRows)), "\n"), nil
	}
	text, _, err := link.Encode(puzzle, link.Text)
	return text, err
}

func answerPuyo(r *Request) error {
	p, err := r.ReadPuyo(input.PuyoOptions{})
	if err != nil {
		return err
	}
	answer, err := p.AppendJSON(nil)
	if err != nil {
		return err
	}
	if r.bodyKind == "json" {
		// A text's notices come from the routes that parse it, which a document never meets.
		answer = report.Extend(answer, map[string]any{"notices": r.Notices()})
	}
	return r.Send(jsonType, answer)
}

func convert(r *Request) error {
	var options service.ConvertOptions
	p, err := r.ReadPuyo(service.AsGiven, options.Options()...)
	if err != nil {
		return err
	}
	text, loss, err := service.Convert(p, options)
	if err != nil {
		return err
	}
	return r.Answer(report.Conversion{Text: text, Lost: report.LostParts(loss)})
}

func goals(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	return r.Answer(report.Goals())
}
