package read

import (
	"io"
	"strings"

	"github.com/tilefall/tilefall/internal/gridtext"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
	"github.com/tilefall/tilefall/puyo/link"
	"github.com/tilefall/tilefall/puyo/nazo"
)

var (
	// Part of a player's link whose site is missing or damaged, or a link to our own page.
	linkRemains = pattern(`p[esvn]\.html\?\S|&(?:amp;)?(?:steps|goal)\b|[?&]chain=|\bchain=\d{4}|\?\?\d{4}|\bs/\w*\d[A-Za-z]\w{3}|\bfield=0_|#v=1&|__[2a-du-xE-JQR][0-7][\w.-]\b`)
	shortened   = pattern(`(?i)\b(?:t\.co|bit\.ly|goo\.gl|tinyurl\.com|[a-z]{1,2}\.gd|han\.gl|url\.kr|naver\.me|me2\.do)/`)
	anyAddress  = pattern(`(?i)://|%3A%2F%2F|\w\.(?:com|net|org|io|jp|kr)/\w`)
)

// ReadLink reads a link that was given by itself, such as an argument. It uses
// only the Name and Notify of source.
func ReadLink(text string, source Source, options PuyoOptions) (p Puyo, err error) {
	r := &puyoReader{options: options}
	r.open(source, &gridtext.Tsu, false, func(read Puyo) error { p = read; return nil })
	puzzle, err := r.readLink(text, 0)
	if puzzle != nil {
		err = r.holdPuzzle(Puyo{Puzzle: puzzle, Link: true})
	} else if err == nil {
		_, err = link.Parse(text)
	}
	if err == nil {
		err = io.EOF
	}
	err = r.finish(err)
	return p, err
}

func hasLink(line string) bool {
	found, err := link.Find(line)
	return found != "" || err != nil
}

// isJudgeAddress is true of the problem's own address, which people put above a sample.
func isJudgeAddress(line string) bool {
	if _, rest, found := strings.Cut(line, "://"); found {
		line = rest
	}
	host, _, _ := strings.Cut(line, "/")
	return strings.HasSuffix(host, "acmicpc.net") || strings.HasSuffix(host, "boj.kr")
}

// readLink returns the puzzle of the one link in a line, or nil if the line has none.
func (f *finder) readLink(text string, line int) (*nazo.Puzzle, error) {
	at := func(err error) error { return message.Of(err).At("", line, min(line, 1)) }
	text = strings.Trim(text, padding)
	if f.format == &gridtext.Candy {
		if hasLink(text) {
			return nil, at(message.New("read.link-in-candy"))
		}
		return nil, nil
	}
	var wholeErr error
	if link.Is(text) {
		puzzle, err := link.Parse(text)
		if wholeErr = err; err == nil {
			return &puzzle, nil
		}
	}
	role, _ := puzzletext.Classify(text)
	found, err := link.Find(text)
	switch {
	case role == puzzletext.Key:
		return nil, at(message.New("read.late-key"))
	case err != nil:
		return nil, at(err)
	case found == "" && wholeErr != nil && !isJudgeAddress(text):
		return nil, at(wholeErr)
	case found == "":
		return nil, nil
	case role == puzzletext.Comment:
		return nil, at(message.New("read.link-in-comment"))
	}
	puzzle, err := link.Parse(found)
	if err != nil {
		return nil, at(err)
	}
	// What is left may be another board, or a link that can't be read.
	rest := strings.ReplaceAll(text, found, " ")
	isLabel := strings.Contains(rest, "…") || strings.Contains(rest, "...") // the start of the same link, as Find has checked
	if t := examine(f.format, rest); t.holdsBoard || t.hasRow || !isLabel && linkRemains().MatchString(rest) || shortened().MatchString(rest) {
		return nil, at(message.New("read.link-and-more"))
	}
	f.notices.note(line, message.New("read.link-among-words"))
	return &puzzle, nil
}

// checkAddress refuses a title with an address that may be a puzzle's, rather than its source's.
func (f *finder) checkAddress(text string, line int, seen *skipped) error {
	if !strings.ContainsAny(text, "/?&=_%") {
		return nil
	}
	unreadable := message.New("read.unreadable-link").At("", line, 1)
	switch {
	case linkRemains().MatchString(text):
		return unreadable
	case f.format == &gridtext.Candy || isJudgeAddress(text) || strings.HasPrefix(text, "//"):
	case f.boards > 0 && f.lastInline && (anyAddress().MatchString(text) || shortened().MatchString(text)):
		return unreadable
	case shortened().MatchString(text):
		seen.shortLink = unreadable
	}
	return nil
}
