package route

import (
	stdjson "encoding/json"
	"strings"

	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/show/json"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
)

// ReadPuyo reads the query, and then the body as a field or a puzzle. The rules
// are an option too, unless the route has its own.
func (r *Request) ReadPuyo(reading read.PuyoOptions, options ...option.Option) (app.Puyo, error) {
	if reading.Rules == nil {
		options = append(options, app.PuyoRules(&reading.Rules))
	}
	if err := r.Options(append(options, option.Word("body", &r.bodyKind, "text", "json"))...); err != nil {
		return app.Puyo{}, err
	}
	in := r.Input()
	if r.bodyKind == "json" {
		text, err := documentAsText(r.body, &reading)
		if err != nil {
			return app.Puyo{}, err
		}
		in.Reader = strings.NewReader(text)
	}
	return app.FirstPuyo(in, reading)
}

// documentAsText writes out a body of JSON, so that it meets the same reader and the same checks as any text.
func documentAsText(body []byte, reading *read.PuyoOptions) (string, error) {
	var document json.Document
	if stdjson.Unmarshal(body, &document) != nil || document.Field == nil {
		return "", message.New("http.bad-json")
	}
	puzzle, err := document.Puzzle()
	if err == nil && reading.Rules == nil && document.Rules != "" {
		err = app.PuyoRules(&reading.Rules).Set(document.Rules)
	}
	if err != nil {
		return "", err
	}
	if reading.Rules != nil && reading.Rules.AllRows && len(puzzle.Moves) == 0 && puzzle.Goal.IsZero() {
		return strings.Join(json.Rows(puzzle.Field, max(len(document.Field), puyo.VisibleRows)), "\n"), nil
	}
	text, _, err := link.Encode(puzzle, link.Text)
	return text, err
}

func answerPuyo(r *Request) error {
	p, err := r.ReadPuyo(read.PuyoOptions{})
	if err != nil {
		return err
	}
	answer, err := p.AppendJSON(nil)
	if err != nil {
		return err
	}
	if r.bodyKind == "json" {
		// A text's notices come from the routes that parse it, which a document never meets.
		answer = json.Extend(answer, map[string]any{"notices": r.Notices()})
	}
	return r.Send(jsonType, answer)
}

func convert(r *Request) error {
	var options app.ConvertOptions
	p, err := r.ReadPuyo(app.AsGiven, options.Options()...)
	if err != nil {
		return err
	}
	text, loss, err := app.Convert(p, options)
	if err != nil {
		return err
	}
	return r.Answer(json.Conversion{Text: text, Lost: json.LostParts(loss)})
}

func goals(r *Request) error {
	if err := r.Options(); err != nil {
		return err
	}
	return r.Answer(json.Goals())
}
