package link

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/puzzletext"
)

const maxLength = puzzletext.MaxLength

var errLongLink = message.New("link.limit-link", "kib", maxLength>>10)

var sites = [...]struct {
	host   string
	page   string // what the path of its simulator starts with
	format Format
}{
	{"ishikawapuyo.net", "simu/p", Ishikawa},
	{"ips.karou.jp", "simu/p", Ishikawa},
	{"puyop.com", "s/", Puyop},
	{"puyonexus.com", "chainsim", PuyoNexus},
	{"inosendo.com", "puyo/rensim", PuyoNexus},
	{"24ik.github.io", "pon2/", Pon2},
	{"pndsng.com", "puyo/", Pndsng},
	{"1st.geocities.jp", "mattulwan/puyo_simulator", Pndsng},
}

// An address is a link with everything that happened to it in transit undone.
type address struct {
	format   Format
	path     string // without its first slash
	query    string
	hasQuery bool
}

// Is reports whether a text is meant as a link, rather than as a file name or
// a row of cells: it is an http or https URL, or starts with a known site.
// Parse may still refuse it, and then says why.
func Is(text string) bool {
	// Most texts are rows of cells, and should be turned away at once.
	if !strings.ContainsAny(text, "/%") {
		return false
	}
	text = unwrap(text)
	const longestStart = 100 // a scheme and a host, percent-encoded twice
	rest, hasScheme := cutScheme(unescape(text[:min(len(text), longestStart)]))
	host, _, hasPath := strings.Cut(rest, "/")
	_, known := siteFormat(host)
	return hasScheme || known && hasPath
}

func parseAddress(link string) (address, error) {
	if len(link) > maxLength {
		return address{}, errLongLink
	}
	link = unwrap(link)
	if strings.ContainsFunc(link, unicode.IsSpace) {
		return address{}, message.New("link.blank")
	}
	rest, _ := cutScheme(strings.TrimRightFunc(unescape(link), unicode.IsSpace))
	rest, fragment, _ := strings.Cut(rest, "#")
	if strings.Contains(fragment, "__") || strings.Contains(fragment, "&steps") || strings.Contains(fragment, "&goal") {
		return address{}, message.New("link.hash")
	}
	var a address
	rest, a.query, a.hasQuery = strings.Cut(rest, "?")
	host, path, _ := strings.Cut(rest, "/")
	format, known := siteFormat(host)
	if !known {
		return address{}, message.New("link.unknown-site", "host", host, "is", errors.ErrUnsupported)
	}
	a.format, a.path = format, path
	return a, nil
}

func siteFormat(host string) (Format, bool) {
	host, _ = cutPrefixFold(host, "www.")
	for _, site := range sites {
		if strings.EqualFold(host, site.host) {
			return site.format, true
		}
	}
	return 0, false
}

func cutScheme(link string) (rest string, found bool) {
	if rest, found = cutPrefixFold(link, "https://"); found {
		return rest, true
	}
	return cutPrefixFold(link, "http://")
}

func cutPrefixFold(text, prefix string) (rest string, found bool) {
	if len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
		return text[len(prefix):], true
	}
	return text, false
}

// unwrap removes the brackets, quotes and chat markup around a link, and the
// label of a Markdown link.
func unwrap(text string) string {
	for {
		text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || invisible(r) })
		if len(text) < 2 {
			return text
		}
		switch text[:1] + text[len(text)-1:] {
		case "<>", "()", `""`, "''", "``", "||", "**":
			text = text[1 : len(text)-1]
		case "[)":
			_, target, found := strings.Cut(text, "](")
			if !found {
				return text
			}
			text = target[:len(target)-1]
		default:
			return text
		}
	}
}

// invisible is true of zero-width spaces, soft hyphens, direction marks and the like.
func invisible(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) }

// unescape undoes percent-encoding, HTML's &amp; and the backslashes of shells
// and Markdown. No format gives % or \ a meaning, so none of this can change a
// clean link. Each program on the way may have added a layer.
func unescape(link string) string {
	const layers = 3
	for range layers {
		link = strings.ReplaceAll(percentDecode(link), "&amp;", "&")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\\', invisible(r):
			return -1
		case r == '‾', r == '〜', r == '～', r == '˜': // what Japanese systems make of a tilde
			return '~'
		}
		return r
	}, link)
}

// percentDecode differs from url.PathUnescape in keeping a stray %, which may
// be in a part of the link that doesn't matter.
func percentDecode(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		decoded = append(decoded, c)
	}
	return string(decoded)
}

// parameters splits a query and leaves out what trackers added. Careless ones
// join theirs on with a second question mark.
func parameters(query string) []string {
	all := strings.FieldsFunc(query, func(r rune) bool { return r == '&' || r == '?' })
	return slices.DeleteFunc(all, isTracking)
}

func isTracking(parameter string) bool {
	key, value, _ := strings.Cut(parameter, "=")
	switch key {
	case "fbclid", "gclid", "dclid", "msclkid", "twclid", "yclid", "igsh", "igshid", "mc_cid", "mc_eid",
		"ref", "ref_src", "ref_url", "si", "s", "t", "openExternalBrowser":
		return value != "" // "si=" is an ishikawa field
	}
	return strings.HasPrefix(key, "utm_") && value != ""
}

func unknownPage(a address, expected string) error {
	return message.New("link.unknown-page", "path", a.path, "expected", expected)
}

func unknownParameter(parameter string) error {
	return message.New("link.unknown-parameter", "text", parameter)
}

// keyValues reads parameters whose keys must be known, and appear only once.
func keyValues(parameters []string, keys ...string) (map[string]string, error) {
	values := make(map[string]string, len(keys))
	for _, parameter := range parameters {
		key, value, _ := strings.Cut(parameter, "=")
		if !slices.Contains(keys, key) {
			return nil, message.New("link.unknown-key-in-query", "text", key, "keys", keys)
		}
		if _, repeated := values[key]; repeated {
			return nil, message.New("link.parameter-twice", "text", key)
		}
		values[key] = value
	}
	return values, nil
}
