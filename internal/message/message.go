// Package message is the catalog of everything that Tilefall explains in more
// than one language. JSON ids, plain answers and input errors are not here,
// because they never change with the language.
package message

import (
	"fmt"
	"strings"
)

// A Language is one that the catalog speaks. The zero value is English.
type Language uint8

// The languages of the catalog.
const (
	English Language = iota
	Korean
)

// ParseLanguage reads the value of --lang.
func ParseLanguage(code string) (Language, error) {
	switch strings.ToLower(code) {
	case "en":
		return English, nil
	case "ko":
		return Korean, nil
	}
	return English, fmt.Errorf("unknown language %q; use en or ko", code)
}

// A Text is one message in every language, as fmt formats. A translation that
// needs another word order uses indexed verbs such as %[2]d.
type Text struct{ English, Korean string }

// In formats the message in a language.
func (t Text) In(language Language, args ...any) string {
	format := t.English
	if language == Korean {
		format = t.Korean
	}
	return fmt.Sprintf(format, args...)
}
