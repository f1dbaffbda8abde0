package scene

import (
	"strings"
	"unicode"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/message/wrap"
)

// maxCredit is the most terminal columns that a title or an author may fill.
const maxCredit = 160

// credit returns nil for a puzzle with neither a title nor an author.
func credit(title, author string) *message.Message {
	switch title, author = tidy(title), tidy(author); {
	case title != "" && author != "":
		return message.New("draw.credit", "title", title, "author", author)
	case title != "":
		return message.Verbatim(title)
	case author != "":
		return message.New("draw.author", "author", author)
	}
	return nil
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
