package message

// A Note is a message with its arguments, waiting for a language.
type Note struct {
	ID   string // its name in JSON, which never changes
	text Text
	args []any
}

// Note binds the message's arguments.
func (t Text) Note(id string, args ...any) Note { return Note{id, t, args} }

// In formats the note in a language.
func (n Note) In(language Language) string { return n.text.In(language, n.args...) }
