package message

import "fmt"

// A Text is one message in English and Korean, as fmt formats.
type Text struct{ English, Korean string }

// In formats the message in a language.
func (t Text) In(language Language, args ...any) string {
	format := t.English
	if language == Korean {
		format = t.Korean
	}
	return fmt.Sprintf(format, args...)
}

// A Unit counts something. English tells one from many; Korean does not.
type Unit struct{ One, Many, Korean string }

// For returns the text that suits a count.
func (u Unit) For(n int) Text {
	if n == 1 {
		return Text{u.One, u.Korean}
	}
	return Text{u.Many, u.Korean}
}
