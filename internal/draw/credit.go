package draw

import (
	"strings"
	"unicode"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/wrap"
)

// maxCredit is the most terminal columns that a title or an author may fill.
const maxCredit = 160

// Credited returns the scene under a puzzle's title and author. Either may be empty.
func (s Scene) Credited(title, author string) Scene {
	switch title, author = tidy(title), tidy(author); {
	case title != "" && author != "":
		s.Credit = message.New("draw.credit", "title", title, "author", author)
	case title != "":
		s.Credit = message.Verbatim(title)
	case author != "":
		s.Credit = message.New("draw.author", "author", author)
	}
	return s
}

// tidy makes one line of a user's text, with nothing in it that drives a terminal.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, text)
	letters := []rune(strings.Join(strings.Fields(text), " "))
	// Marks fill no columns, so their number needs a limit of its own.
	if short := wrap.Cut(string(letters[:min(len(letters), 2*maxCredit)]), maxCredit); short != string(letters) {
		return short + "..."
	}
	return string(letters)
}
