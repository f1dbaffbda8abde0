package terminal

import (
	"cmp"
	"os"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// Language returns the language of the user's locale.
func Language() message.Language { return localeLanguage(os.Getenv, systemLocale) }

// localeLanguage picks the language of a locale such as ko_KR.UTF-8 or ko-KR,
// or English where the catalog doesn't speak it.
func localeLanguage(getenv func(string) string, system func() string) message.Language {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if locale == "" {
		locale = system()
	}
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	language, err := message.ParseLanguage(locale)
	if err != nil {
		return message.English
	}
	return language
}
