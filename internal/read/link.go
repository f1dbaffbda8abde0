package read

import (
	"cmp"
	"io"
	"strings"

	"github.com/tilefall/tilefall/internal/grid"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/puyo/link"
)

var (
	// A shortened link, part of a player's link whose site is missing or damaged, or a link to our own page.
	linkRemains = grid.Pattern(`(?i:\b(?:t\.co|bit\.ly|goo\.gl|tinyurl\.com|[a-z]{1,2}\.gd|han\.gl|url\.kr|naver\.me|me2\.do)/)|` +
		`p[esvn]\.html\?\S|&(?:amp;)?(?:steps|goal)\b|[?&]chain=|\bchain=\d{4}|\?\?\d{4}|\bs/\w*\d[A-Za-z]\w{3}|\bfield=0_|#v=\d&|#/\w*\?[vm]=|__[2a-du-xE-JQR][0-7][\w.-]\b`)
	anyAddress   = grid.Pattern(`(?i)\S*(?:://|%3A%2F%2F|\w\.(?:com|net|org|io|jp|kr)/)\S*`)
	judgeAddress = grid.Pattern(`(?:^|[/.\s(])(?:acmicpc\.net|boj\.kr)/`)
	linkPiece    = grid.Pattern(`^[\w.~%&=?/-]+$`)
	jumble       = grid.Pattern(`\d[A-Za-z]+\d|[a-z][A-Z]+\d|\d[a-z]*[A-Z]+[a-z]|\w{24}`)
	aRow         = grid.Pattern(`[RGBYP#H.]{6}/|[RGBYP#H.]{5}[RGBYP]|[RGBYP][RGBYP#H.]{5}`)
	linkStart    = grid.Pattern(`(?i)(?:https?://)?(?:www\.)?\x00`)
	aroundLink   = grid.Pattern(`\[([^][]*)\]\(\x00\)|"\x00"|<\x00>|\(\x00\)|\[\x00\]`)
)

// ReadLink reads a link that was given by itself, such as an argument. It uses
// only the Name and Notify of source.
func ReadLink(text string, source Source, options PuyoOptions) (p Puyo, err error) {
	r := &puyoReader{options: options}
	r.open(source, rules.Tsu, false, func() error { p = r.held; return nil })
	r.matches = options.Matches
	var s start
	if err = r.readLink(&s, text); s.puzzle != nil {
		err = r.holdLink(s)
	} else if err == nil {
		_, _, err = parseLink(text)
	}
	err = r.finish(cmp.Or(err, io.EOF))
	return p, err
}

func hasLink(line string) bool {
	found, err := link.Find(line)
	return found != "" || err != nil
}

// readLink sets the puzzle of a start, if the line has a link.
func (r *reader) readLink(s *start, line string) error {
	at := func(err error) error { return message.Of(err).At("", s.Number, min(s.Number, 1)) }
	text := strings.Trim(line, padding+`"`)
	if r.Swaps && hasLink(text) {
		return at(message.New("read.link-in-candy"))
	} else if r.Swaps {
		return nil
	}
	var wholeErr error
	if link.Is(text) {
		puzzle, set, err := r.parseLink(text)
		if wholeErr = err; err == nil {
			s.puzzle, s.rules, s.link = &puzzle, set, text
			return nil
		}
	}
	role, _ := puzzletext.Classify(text)
	found, err := findLink(text)
	switch {
	case role == puzzletext.Key:
		return at(message.New("read.late-key"))
	case err != nil:
		return at(err)
	case found == "" && wholeErr != nil && !judgeAddress().MatchString(text):
		return at(wholeErr)
	case found == "":
		return nil
	case role == puzzletext.Comment:
		return at(message.New("read.link-in-comment"))
	}
	puzzle, set, err := r.parseLink(found)
	if err != nil {
		return at(err)
	}
	// What is left may be another board, or a link that can't be read.
	rest := linkStart().ReplaceAllString(strings.ReplaceAll(line, found, "\x00"), "\x00")
	rest = strings.ReplaceAll(aroundLink().ReplaceAllString(rest, " $1 "), "\x00", " ")
	isLabel := strings.Contains(rest, "…") || strings.Contains(rest, "...") // the start of the same link, as Find has checked
	if !isLabel && (linkRemains().MatchString(rest) || hasLink(rest)) || aRow().MatchString(rest) {
		return at(message.New("read.link-and-more"))
	}
	r.tell(s.Number, message.New("read.link-among-words"), false)
	s.puzzle, s.rules, s.link, s.words = &puzzle, set, found, bare(rest, padding+":|-")
	return nil
}

// checkAddress refuses a title that may be a link to a board, or the end of the link above it.
func (r *reader) checkAddress(s *start, t *title) error {
	if r.lastLink != "" && s.titles == 1 && s.Gap == 0 && linkPiece().MatchString(t.text) {
		if _, _, err := parseLink(r.lastLink + t.text); err == nil && !strayGoal().MatchString(r.lastLink+t.text) {
			return message.New("read.wrapped-link").At("", t.line, 1)
		}
	}
	inList := !r.Swaps && r.boards > 0 && r.last.Inline && !strings.HasPrefix(t.text, "//") && !judgeAddress().MatchString(t.text)
	if linkRemains().MatchString(t.text) || inList && (anyAddress().MatchString(t.text) || jumble().MatchString(t.text)) {
		return message.New("read.unreadable-link").At("", t.line, 1)
	}
	return nil
}
