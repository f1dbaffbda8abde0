package grid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
)

// Separators may stand between and around the cells of a row.
const Separators = "/ \t,;|\"'`[]{}"

// The letters of ⚪ and ⚫ where there is garbage: see [Field.Field].
const whiteCircle, blackCircle = '\x01', '\x02'

// Other ways to write a cell, each followed by its letter.
const (
	candySigns   = "🔴C🟥C🔵P🟦P🟢Z🟩Z🟡Y🟨Y"
	garbageSigns = "邪#固H⚪\x01⚫\x02"
	puyoSigns    = "🔴R🟥R❤R赤R🟢G🟩G💚G緑G🔵B🟦B💙B青B🟡Y🟨Y💛Y黄Y🟣P🟪P💜P紫P⬜.⬛.◻.◼.▫.▪.□.・.･.·.⚪.⚫."
)

// An Alphabet knows how the cells of a rule set are written.
type Alphabet struct {
	*rules.Rules
	signs    string
	letters  [256]byte // of each folded byte that is a cell
	notPlain [256]byte // 0 for the letters themselves
}

var alphabets = map[*rules.Rules]*Alphabet{rules.Candy: newAlphabet(rules.Candy), rules.Judge: newAlphabet(rules.Judge), rules.Tsu: newAlphabet(rules.Tsu)}

// AlphabetOf returns the alphabet of a rule set.
func AlphabetOf(r *rules.Rules) *Alphabet { return alphabets[r] }

func newAlphabet(r *rules.Rules) *Alphabet {
	a := &Alphabet{Rules: r, signs: puyoSigns}
	for b := range a.notPlain {
		a.notPlain[b] = 1
	}
	for _, b := range []byte(r.Letters) {
		a.letters[b], a.letters[b|' '], a.notPlain[b] = b, b, 0
	}
	if r.Swaps {
		a.signs = candySigns
	} else if r.Garbage {
		a.signs = garbageSigns + puyoSigns
		a.letters['O'], a.letters['o'], a.letters[whiteCircle], a.letters[blackCircle] = '#', '#', whiteCircle, blackCircle
	}
	return a
}

// IsCell reports whether a byte of a folded line is a cell.
func (a *Alphabet) IsCell(b byte) bool { return a.letters[b] != 0 }

// isPlain reports whether a text is nothing but the letters themselves.
func (a *Alphabet) isPlain(text []byte) bool {
	var not byte
	for ; len(text) >= 4; text = text[4:] {
		not |= a.notPlain[text[0]] | a.notPlain[text[1]] | a.notPlain[text[2]] | a.notPlain[text[3]]
	}
	for _, b := range text {
		not |= a.notPlain[b]
	}
	return not == 0
}

// Noun is what a board is called, as the argument of a message.
func (a *Alphabet) Noun() *message.Message {
	if a.Swaps {
		return message.New("read.noun-board")
	}
	return message.New("read.noun-field")
}

// Expected describes a good input, likewise.
func (a *Alphabet) Expected() *message.Message { return message.New("read.expected-" + a.Name) }

func (a *Alphabet) choices() *message.Message { return message.New("read.cells-" + a.Name) }

// narrow returns the ASCII that a character stands for, which is none if it doesn't show.
func narrow(r rune) (ascii string, ok bool) {
	const endOfFile = 0x1a // which DOS and "copy a+b" append
	switch {
	case r == endOfFile, r > '~' && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return "", true
	case r == '\v', r == '\f', unicode.Is(unicode.Zs, r):
		return " ", true
	case '！' <= r && r <= '～':
		return string(r - '！' + '!'), true
	case '‘' <= r && r <= '‟', r == '«', r == '»':
		return `"`, true
	case r == '…', r == '⋯':
		return "...", true
	case r == '‥':
		return "..", true
	}
	return string(r), ' ' <= r && r <= '~' || r == '\t'
}

// fold returns a line with one ASCII byte for each cell or other character that shows.
func (a *Alphabet) fold(line []byte) []byte {
	folded := make([]byte, 0, len(line))
	for _, r := range string(line) {
		if ' ' <= r && r <= '~' {
			folded = append(folded, byte(r))
		} else if ascii, ok := narrow(r); ok {
			folded = append(folded, ascii...)
		} else if at := strings.IndexRune(a.signs, r); r >= utf8.RuneSelf && at >= 0 {
			folded = append(folded, a.signs[at+utf8.RuneLen(r)])
		} else {
			folded = append(folded, '?')
		}
	}
	return folded
}

// unfold finds the character that gave the folded byte at an offset, or the column after the line.
func unfold(line []byte, offset int) (_ rune, column int) {
	for _, r := range string(line) {
		ascii, _ := narrow(r)
		column++
		if offset -= utf8.RuneCountInString(ascii); offset < 0 {
			return r, column
		}
	}
	return 0, column + 1
}

// Plain narrows the full-width characters of a text, and drops those that don't show.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if ascii, ok := narrow(r); ascii == "" {
			return -1
		} else if ok && len(ascii) == 1 {
			return rune(ascii[0])
		}
		return r
	}, text)
}
