package link

import (
	"regexp"
	"strings"
	"sync"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/puyo/nazo"
)

// Find returns the one link to a simulator in a line of other words, HTML or
// Markdown, from its host on, or "" if there is none. [Parse] may still refuse it.
//
// A link that is cut short is often a good link to another puzzle. So it is an
// error if its end is not clear, and also if the line has two different links.
func Find(line string) (string, error) {
	var found string
	for rest := line; ; {
		start := indexSite(rest)
		if start < 0 {
			return found, nil
		}
		if len(line) > 2*maxLength {
			return "", asError(errLongLink)
		}
		end := start + linkLength(rest[start:])
		link, after := rest[start:end], rest[end:]
		if rest = after; strings.HasPrefix(after, "…") {
			link += "..."
		}
		// A label may show the start of the link that it stands for.
		if shown, cut := strings.CutSuffix(link, "..."); cut && strings.Count(line, shown) > 1 {
			continue
		}
		link, clear := withoutPunctuation(link, after)
		switch {
		case !clear:
			return "", asError(message.New("link.unclear-end"))
		case found != "" && unescape(found) != unescape(link):
			return "", asError(message.New("link.several"))
		}
		found = link
	}
}

// indexSite returns where the first address of a simulator's page starts, or -1.
func indexSite(text string) int {
	for dot := 0; ; dot++ {
		i := strings.IndexByte(text[dot:], '.')
		if i < 0 {
			return -1
		}
		dot += i
		for _, site := range sites {
			start := dot - strings.IndexByte(site.host, '.')
			if start < 0 {
				continue
			}
			path, isHost := cutPrefixFold(text[start:], site.host)
			before := strings.TrimRight(text[max(start-64, 0):start], letters)
			if !isHost || strings.HasSuffix(before, "//") && text[start-1] != '/' { // only the end of another host
				continue
			}
			const longestPage = 40 // percent-encoded
			if _, isPage := cutPrefixFold(unescape(path[:min(len(path), longestPage)]), "/"+site.page); isPage {
				return start
			}
		}
	}
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// linkLength reads up to a character that no link has, or a bracket that closes one before it.
func linkLength(text string) int {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(' && text[i-1] == '?', r == '[' && !strings.HasPrefix(text[i:], "[/"):
			depth++
		case (r == ')' || r == ']') && depth > 0:
			depth--
		case r == ',' && depth > 0, r == ';' && strings.HasSuffix(text[:i], "&amp"):
		case strings.HasPrefix(text[i:], "~~"):
			return i
		case strings.ContainsRune(sharedDigits+`./?&=_-~‾〜˜%#\+`, r):
		default:
			return i
		}
	}
	return len(text)
}

// restOfLink matches what looks like more of a link: ASCII right after some
// other character, or a word with a link's signs or its jumble of digits and letters.
var restOfLink = sync.OnceValue(func() *regexp.Regexp {
	const jumble = `\d[A-Za-z]\w|[A-Za-z]\d+[A-Za-z]`
	return regexp.MustCompile(`^…|^<wbr|^[,;*|(]\w*(?:__|` + jumble + `)|^[^\s"'<>()~\[\]|,;*` + "`" + `][\w.]|^ +(?:[\w.-]*(?:[_&=]|` + jumble + `|\d{3}|[a-z][A-Z])|[a-gA-Z]{6,}\b|\w*\.\.)`)
})

// withoutPunctuation drops what ends a sentence. A period is a digit or a cell
// in some links, so the end is not clear if both readings make a puzzle, and they differ.
func withoutPunctuation(link, after string) (_ string, clear bool) {
	if restOfLink().MatchString(after) {
		return link, false
	}
	if strings.Count(link, "?") > 1 && !strings.HasSuffix(link, "??") {
		link = strings.TrimSuffix(link, "?")
	}
	shorter, hasPeriod := strings.CutSuffix(link, ".")
	if !hasPeriod || after != "" && after[0] != ' ' {
		return link, true
	}
	with, withErr := Parse(link)
	without, withoutErr := Parse(shorter)
	if withErr != nil {
		return shorter, true
	}
	return link, withoutErr != nil || same(with, without)
}

func same(a, b nazo.Puzzle) bool {
	return a.Field == b.Field && a.Goal == b.Goal && len(a.Moves) == len(b.Moves)
}
