// Package option reads the settings of an operation from words. The command
// makes a flag of each Option and a route a part of its query, so both accept
// the same spellings, and refuse the same in the same words.
package option

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tilefall/tilefall/internal/message"
)

// An Option is a named setting. Until it is set, its variable keeps the default.
type Option struct {
	Name  string
	Shape string   // what stands for its value in help; "" if it needs none
	Words []string // the values worth offering
	Parse func(text string) (advice error)
}

// Set gives the option a value.
func (o Option) Set(text string) error {
	if advice := o.Parse(text); advice != nil {
		return Refuse(o.Name, text, advice)
	}
	return nil
}

// Refuse returns the error for an option's value, with advice on what would do.
func Refuse(name, value string, advice error) error {
	return message.New("option.refused", "name", name, "value", value, "advice", advice)
}

// Missing returns the error for an option that has no default and was not given.
func Missing(name string, advice error) error {
	return message.New("option.missing", "name", name, "advice", advice)
}

// Number is the Shape of an option that takes a whole number.
const Number = "N"

// Unbounded is the top of a range that has none.
const Unbounded = math.MaxInt

// Int takes a whole number from least to most.
func Int(name string, value *int, least, most int) Option {
	return Option{name, Number, nil, func(text string) error {
		n, err := strconv.Atoi(text)
		switch {
		case err == nil && least <= n && n <= most:
			*value = n
			return nil
		case most == Unbounded:
			return message.New("option.use-at-least", "least", least)
		}
		return message.New("option.use-range", "least", least, "most", most)
	}}
}

// Seed takes the seed of a random source.
func Seed(value *uint64) Option {
	return Option{"seed", Number, nil, func(text string) (err error) {
		if *value, err = strconv.ParseUint(text, 10, 64); err != nil {
			return message.New("option.use-range", "least", 0, "most", uint64(math.MaxUint64))
		}
		return nil
	}}
}

// Bool takes true or false, which may be written 1 and 0.
func Bool(name string, value *bool) Option {
	return Option{name, "", nil, func(text string) (err error) {
		if *value, err = strconv.ParseBool(text); err != nil {
			return message.New("option.use-bool")
		}
		return nil
	}}
}

// Text takes anything.
func Text(name, shape string, value *string) Option {
	return Option{name, shape, nil, func(text string) error {
		*value = text
		return nil
	}}
}

// Choice takes one of two or more values by its word, in either case.
func Choice[T any](name string, value *T, word func(T) string, values ...T) Option {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = word(v)
	}
	return Option{name, strings.Join(words, "|"), words, func(text string) error {
		i := slices.Index(words, strings.ToLower(text))
		if i < 0 {
			return UseOneOf(words...)
		}
		*value = values[i]
		return nil
	}}
}

// Word is Choice among the words themselves.
func Word(name string, value *string, words ...string) Option {
	return Choice(name, value, func(word string) string { return word }, words...)
}

// UseOneOf advises one of two or more words.
func UseOneOf(words ...string) error {
	last := len(words) - 1
	return message.New("option.use-words", "words", words[:last], "last", words[last])
}

// Language takes the code of a language.
func Language(value *message.Language) Option {
	return Choice("lang", value, message.Language.String, message.Languages[:]...)
}

// Day is the longest time that an option takes.
const Day = 24 * time.Hour

// Time takes a duration up to most, in which a bare number means seconds, as on
// the judge. It takes zero if least is zero, but nothing else under a millisecond.
func Time(name string, value *time.Duration, least, most time.Duration) Option {
	return Option{name, "TIME", nil, func(text string) error {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		d, err := time.ParseDuration(text)
		if err != nil || d < least || d > most || 0 < d && d < time.Millisecond {
			return message.New("option.use-time", "most", message.FormatSeconds(most)+"s")
		}
		*value = d
		return nil
	}}
}

// Size takes a number of bytes, in which a bare number means megabytes, as on the judge.
func Size(name string, value *int64, least, most int64) Option {
	return Option{name, "SIZE", nil, func(text string) error {
		text = strings.ToUpper(text)
		digits := strings.TrimRight(text, "KMGIB ")
		unit := 0.0
		switch strings.TrimSpace(text[len(digits):]) {
		case "K", "KB", "KIB":
			unit = 1 << 10
		case "", "M", "MB", "MIB":
			unit = 1 << 20
		case "G", "GB", "GIB":
			unit = 1 << 30
		}
		number, _ := strconv.ParseFloat(digits, 64)
		if size := number * unit; size >= float64(least) && size <= float64(most) {
			*value = int64(size)
			return nil
		}
		return message.New("option.use-size", "least", message.FormatSize(least), "most", message.FormatSize(most))
	}}
}
