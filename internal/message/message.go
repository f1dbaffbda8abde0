// Package message holds everything that Tilefall says to people. Code makes a
// [Message] of an id, named arguments and a position, and a front end's [Voice]
// words it from the catalog:
//
//	err := message.New("read.unknown-cell", "cell", "X").At("board.txt", 3, 2)
//	message.Voice{Language: message.Korean, Front: "cli"}.Say(err)
//
// The catalog is catalog/LANGUAGE/AREA.txt, where AREA is what the ids start with:
//
//	# A comment.
//	read.unknown-cell = unknown cell {cell:q}
//	read.rows = {rows} {rows|row|rows}, or {cells:,} cells
//	read.garbage@cli = garbage needs --rules tsu
//	help.candy =
//	  A text of several lines is indented by two spaces.
//
//	  It may have empty lines.
//
// {name} is an argument, {name:q} quotes it and cuts it short, {name:,} groups
// its digits, {name|one|many} chooses by its number, and {{ is a brace. An
// argument may be another Message, an error, or a slice of Messages or strings.
// ID@FRONT replaces ID for one front end, to add advice that only holds there.
//
// Pass ids and argument names as literals where possible: a test then checks
// them against the catalog.
package message

import (
	"errors"
	"fmt"
	"strconv"
)

// A Position is a place in an input. Lines and columns count from 1, and each
// part is zero where it is unknown.
type Position struct {
	Name         string
	Line, Column int
}

// String returns "NAME:LINE:COLUMN", without the parts that are unknown.
func (p Position) String() string {
	text := p.Name
	for _, n := range [...]int{p.Line, p.Column} {
		if n > 0 && text == "" {
			text = strconv.Itoa(n)
		} else if n > 0 {
			text += ":" + strconv.Itoa(n)
		}
	}
	return text
}

// A Message is an error, a notice or any other text, before it has a language.
// It is never changed once made.
type Message struct {
	ID string
	Position
	args []any // names and values in turn
}

// New returns the message of an id. Its arguments are names and values in turn.
func New(id string, args ...any) *Message { return &Message{ID: id, args: args} }

// At returns a copy that has a position.
func (m *Message) At(name string, line, column int) *Message {
	return &Message{m.ID, Position{name, line, column}, m.args}
}

// Arg returns the value of an argument, or nil.
func (m *Message) Arg(name string) any {
	for i := 0; i+1 < len(m.args); i += 2 {
		if m.args[i] == name {
			return m.args[i+1]
		}
	}
	return nil
}

// Error returns the position and the text, in English, for a Go programmer.
func (m *Message) Error() string { return Voice{Front: "go"}.say(m, english()) }

// String is Error. It hides the method of Position.
func (m *Message) String() string { return m.Error() }

// Cause is Error without the position.
func (m *Message) Cause() string { return m.At("", 0, 0).Error() }

// Is lets [errors.Is] match any two messages of one id, wherever they stand.
func (m *Message) Is(target error) bool {
	other, ok := target.(*Message)
	return ok && other.ID == m.ID
}

// Unwrap returns the arguments that are errors.
func (m *Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Of returns the message of an error: the first in its chain, which must say
// all that the errors around it say. So wrap with another Message, never with
// fmt.Errorf; a public error type either unwraps to its Message or sets it in an
// As method (see [Provide]). An error with no message keeps its own text.
func Of(err error) *Message {
	if m, ok := errors.AsType[*Message](err); ok {
		return m
	}
	return Verbatim(fmt.Sprint(err))
}

// Provide is the body of an As method, for an error type whose Unwrap is taken:
//
//	func (e *MoveError) As(target any) bool { return message.Provide(target, e.message()) }
func Provide(target any, m *Message) bool {
	slot, ok := target.(**Message)
	if ok {
		*slot = m
	}
	return ok
}

// Wrap returns a message that says just what an error says, and keeps it in its chain.
func Wrap(err error) *Message { return New("common.verbatim", "text", err) }

// Unwrapped undoes every Wrap.
func (m *Message) Unwrapped() *Message {
	if err, wraps := m.Arg("text").(error); wraps && m.ID == "common.verbatim" {
		return Of(err).Unwrapped()
	}
	return m
}

// Verbatim returns a text that is the same in every language.
func Verbatim(text string) *Message { return New("common.verbatim", "text", text) }
