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
