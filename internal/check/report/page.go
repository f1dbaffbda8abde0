package report

import (
	"slices"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/message"
)

// A Page is a check for a browser to show. The site's checker answers with it, and a report that is saved as HTML holds it.
// It has its words in every language, so that switching needs no second check.
type Page struct {
	Check
	Version int              `json:"version"` // 1
	Source  string           `json:"source"`
	Words   map[string]Words `json:"words"`
}

// Words are all that a Page says in one language.
type Words struct {
	Blocks   []Block           `json:"blocks"`
	Warnings []Explained       `json:"warnings"`
	Replay   map[string]string `json:"replay"` // the labels of web/page/js/screens/check/replay.js
}

// NewPage reports the check of a file.
func NewPage(r *check.Report, file string, voice message.Voice) Page {
	p := Page{NewCheck(r, voice), 1, r.Source, map[string]Words{}}
	p.File = file
	for _, voice.Language = range message.Languages {
		labels := map[string]string{"yours": voice.Text("trace.yours"), "right": voice.Text("trace.right")}
		for _, label := range []string{"start", "step", "wrong", "back", "next", "slider", "source"} {
			labels[label] = voice.Text("trace.replay."+label, "step", "{step}", "steps", "{steps}", "line", "{line}")
		}
		p.Words[voice.Language.String()] = Words{slices.Concat(CheckWords(r, voice), FixWords(r, voice)), explained(r.Warnings, voice), labels}
	}
	return p
}
