package cli

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"path/filepath"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/report"
	"github.com/tilefall/tilefall/internal/show/picture"
	"github.com/tilefall/tilefall/web"
)

// checkData starts the element from which the replay, and the site when it opens the file, read the report.
const checkData = `<script type="application/json" id="tilefall-check">`

const checkPage = `<!doctype html>
<html lang="%[1]s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>%[2]s</title>
<style>
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif; }
body { max-width: 62rem; margin: auto; padding: 0.5rem 1rem 2rem; }
h1 { font-size: 1.25rem; }
h1, p { white-space: pre-line; overflow-wrap: anywhere; }
body > pre, .warning { overflow-x: auto; padding: 0.55rem 0.7rem; border-radius: 0.6rem; background: #8882; }
img { max-width: 100%%; border-radius: 0.8rem; }
%[3]s</style>
<p>%[2]s</p>
%[4]s` + checkData + `%[5]s</script>
<script type="module">
%[6]s
const report = JSON.parse(document.getElementById('tilefall-check').textContent);
if (report.trace) showReplay(document.getElementById('replay'), report, document.documentElement.lang);
</script>
`

func isCheckPage(old []byte) bool { return bytes.Contains(old, []byte(checkData)) }

// writeCheckPage saves a report as one page that needs no network. Its replay is the web page's own.
func (a *session) writeCheckPage(ctx context.Context, f checkFlags, r *check.Report) error {
	name := "tilefall check"
	if f.Source != "" {
		name = filepath.Base(f.Source)
	}
	page := report.NewPage(r, name, a.voice)
	words := page.Words[a.voice.Language.String()]
	var body bytes.Buffer
	for _, block := range words.Blocks {
		switch text := html.EscapeString(block.Text); block.Kind {
		case report.Headline:
			fmt.Fprintf(&body, "<h1>%s</h1>\n", text)
			for _, warning := range words.Warnings {
				fmt.Fprintf(&body, "<p class=\"warning\">%s</p>\n", html.EscapeString(warning.Explanation))
			}
		case report.Prose:
			fmt.Fprintf(&body, "<p>%s</p>\n", text)
		case report.Replay:
			fmt.Fprintf(&body, "<div id=\"replay\"><pre>%s</pre></div>\n", text)
		case report.Picture:
			var svg bytes.Buffer
			scene, err := answerScene(r.Game, block.Text)
			if err == nil {
				err = picture.SVG(ctx, &svg, scene, a.voice.Language)
			}
			if err != nil {
				return err
			}
			fmt.Fprintf(&body, "<img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\">\n", text, base64.StdEncoding.EncodeToString(svg.Bytes()))
		default:
			fmt.Fprintf(&body, "<pre>%s</pre>\n", text)
		}
	}
	data, err := json.Marshal(page) // which escapes "<"
	if err != nil {
		return err
	}
	style, _ := web.Page.ReadFile("page/css/replay.css")
	script, _ := web.Page.ReadFile("page/js/screens/check/replay.js")
	return a.writeFile(f.html, fmt.Appendf(nil, checkPage, a.voice.Language, html.EscapeString(name), style, &body, data, script), isCheckPage)
}
