package message

import "strings"

// A Language is one that the catalog speaks. The zero value is English.
type Language uint8

// The languages of the catalog.
const (
	English Language = iota
	Korean
	Japanese
)

// Languages lists every language.
var Languages = [...]Language{English, Korean, Japanese}

// String returns the language's code, such as "ko".
func (l Language) String() string { return [...]string{"en", "ko", "ja"}[l] }

// ParseLanguage reads a language's code, in either case.
func ParseLanguage(code string) (Language, error) {
	for _, language := range Languages {
		if strings.EqualFold(code, language.String()) {
			return language, nil
		}
	}
	return English, New("common.unknown-language", "code", code)
}
