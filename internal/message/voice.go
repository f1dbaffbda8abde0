package message

import (
	"fmt"
	"strconv"
	"strings"
)

// A Voice words messages for one front end, in one language.
type Voice struct {
	Language Language
	Front    string // "cli", "check", "web" or "go": chooses among an id's variants
}

// Say words an error or any other message, after its position if it has one.
func (v Voice) Say(err error) string { return v.say(Of(err), v.Language.catalog()) }

// Cause is Say without the position.
func (v Voice) Cause(err error) string { return v.Say(Of(err).At("", 0, 0)) }

// Text words the message that [New] would return.
func (v Voice) Text(id string, args ...any) string { return v.Say(New(id, args...)) }

// Has reports whether the catalog has an id.
func Has(id string) bool {
	_, ok := english().lookUp(id)
	return ok
}

func (v Voice) say(m *Message, c *catalog) string {
	var out strings.Builder
	if place := m.Position.String(); place != "" {
		out.WriteString(place + ": ")
	}
	text, ok := c.lookUp(m.ID + "@" + v.Front)
	if !ok {
		text, ok = c.lookUp(m.ID)
	}
	if !ok {
		text = m.ID // the tests find these; it is no reason to lose a run
	}
	for {
		before, rest, found := strings.Cut(text, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if text, found = strings.CutPrefix(rest, "{"); found {
			out.WriteByte('{')
			continue
		}
		var slot string
		slot, text, _ = strings.Cut(rest, "}")
		out.WriteString(v.fill(slot, m, c))
	}
}

// fill returns what stands for a pair of braces.
func (v Voice) fill(slot string, m *Message, c *catalog) string {
	if name, forms, plural := strings.Cut(slot, "|"); plural {
		one, many, _ := strings.Cut(forms, "|")
		if fmt.Sprint(m.Arg(name)) == "1" {
			return one
		}
		return many
	}
	name, style, _ := strings.Cut(slot, ":")
	arg := m.Arg(name)
	switch style {
	case "q":
		if letter, ok := arg.(rune); ok {
			return strconv.QuoteRune(letter)
		}
		return quote(v.word(arg, c))
	case ",":
		return groupDigits(v.word(arg, c))
	}
	return v.word(arg, c)
}

func (v Voice) word(arg any, c *catalog) string {
	comma := ", "
	if v.Language == Japanese {
		comma = "、"
	}
	switch arg := arg.(type) {
	case error:
		return v.say(Of(arg), c)
	case []string:
		return strings.Join(arg, comma)
	case []*Message:
		words := make([]string, len(arg))
		for i, m := range arg {
			words[i] = v.say(m, c)
		}
		return strings.Join(words, comma)
	}
	return fmt.Sprint(arg)
}

// maxQuoted is how many characters of a user's text a message repeats.
const maxQuoted = 40

// quote also escapes control characters, so a user's text can't drive a terminal.
func quote(text string) string {
	count := 0
	for at := range text {
		if count++; count > maxQuoted {
			return strconv.Quote(text[:at] + "...")
		}
	}
	return strconv.Quote(text)
}

func groupDigits(number string) string {
	for at := len(number) - 3; at > 0 && number[at-1] != '-'; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}
