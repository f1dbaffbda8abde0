package read

import (
	"net/url"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

var (
	// A link to our own page, on any host, as docs/web.md describes it.
	pageLink = grid.Pattern(`(?:https?://[\w.:/~%?=&\[\]-]*?)?#(?:/\w*\?)?((?:\w+=[^\s&]*&)*(?:v=\d|m=[\w-]{16})(?:>=|>%3D|&amp;|[^\s"'<>()\[\]|,;!?\x60])*)`)
	// Its keys, with all that they may hold under Tsu's rules.
	pageKeys = grid.Pattern(`^(?:rules=(?:tsu|judge)?|field=(?:[0RGBYPXH]{6}(?:-|$)){0,13}|moves=(?:(?:[RGBYP]{2}(?:\d\w)?|H?\d+(?:\.\d+){5})(?:-|$))*|goal=.*)$`)
	pageDrop = grid.Pattern(`H?\d+(?:\.\d+){5}`)
	// The address of a match, or of the review of one side of it.
	matchLink = grid.Pattern(`#/\w+\?m=([\w-]+)(&(?:amp;)?player=1)?`)

	errMatchLink = message.New("read.match-link")
)

// matchPageLink spares other links the pattern, which takes longer than solving a small puzzle.
func matchPageLink(text string) []string {
	if !strings.Contains(text, "#") {
		return nil
	}
	return pageLink().FindStringSubmatch(text)
}

// A Match is what the page's link to one holds.
type Match struct {
	Code   string
	Player int
}

// parseLink takes the link to a match for an empty puzzle, if matches are wanted.
func (r *reader) parseLink(text string) (nazo.Puzzle, *rules.Rules, error) {
	puzzle, set, err := parseLink(text)
	if err == errMatchLink && r.matches {
		err = nil
	}
	return puzzle, set, err
}

// findLink is link.Find, and knows the page's links too.
func findLink(line string) (string, error) {
	if match := matchPageLink(line); match != nil {
		return strings.TrimSuffix(match[0], "."), nil // the page ends none with a period
	}
	return link.Find(line)
}

// parseLink is link.Parse likewise. Only a link to the page can name the judge's rules.
func parseLink(text string) (puzzle nazo.Puzzle, set *rules.Rules, err error) {
	match := matchPageLink(text)
	if match == nil || match[0] != text {
		puzzle, err = link.Parse(text)
		return puzzle, rules.Tsu, err
	}
	parts, err := url.ParseQuery(strings.NewReplacer("&amp;", "&", `\`, "").Replace(match[1]))
	if matchLink().MatchString(text) {
		return puzzle, rules.Tsu, errMatchLink
	} else if err != nil || parts.Get("v") != "1" || parts.Get("game") != "puyo" {
		return puzzle, nil, message.New("read.other-page-link")
	}
	isJudge := parts.Get("rules") == rules.Judge.Name
	for _, key := range []string{"rules", "field", "moves", "goal"} {
		value := parts.Get(key)
		needsTsu := strings.ContainsAny(value, "XH") || strings.Count(value, "-") >= puyo.VisibleRows || value != "" && (key == "moves" || key == "goal")
		if !pageKeys().MatchString(key+"="+value) || isJudge && needsTsu {
			return puzzle, nil, message.New("read.bad-page-link", "key", key)
		}
	}
	rows := strings.NewReplacer("-", "\n", "0", ".", "X", "#").Replace(parts.Get("field"))
	moves := strings.NewReplacer("-", " ", ".", ",").Replace(pageDrop().ReplaceAllStringFunc(parts.Get("moves"), bracketed))
	read, err := puzzletext.Parse(rows + "\npairs: " + moves + "\ngoal: " + parts.Get("goal"))
	read.Puzzle.Title, read.Puzzle.Author = parts.Get("title"), parts.Get("author")
	if isJudge {
		return read.Puzzle, rules.Judge, err
	}
	return read.Puzzle, rules.Tsu, err
}

func bracketed(drop string) string {
	if counts, hard := strings.CutPrefix(drop, "H"); hard {
		return "[" + counts + "]"
	}
	return "(" + drop + ")"
}
