// Package probe makes a copy of a learner's program that tells what it does as it
// runs. It only edits text, so the browser uses it too. A copy knows nothing of
// the games: package trace finds the board in what it tells. Python is followed by
// sys.settrace. Java is edited with javac's parser, JavaScript with goja's, and C by its tokens.
//
// The copy writes records among the program's own output. Each is the character
// U+001E, a letter and its fields, and a line break:
//
//	L line         this line is about to run
//	C line name    a function was entered
//	R [number]     it returned
//	V name value   a variable changed: to a number, or in JSON to a list or a list of lists
//	E              the copy gave up, after 30,000 lines or 300 nested calls
//
// A local variable's name starts with its function's, as in "main.board". Lists
// are cut to 16 rows of 16 cells, or to 200 cells, which hold any shrunk board.
package probe

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
)

var (
	//go:embed agent/probe.py
	pythonAgent string
	//go:embed agent/probe.js
	scriptAgent string
	//go:embed agent/probe.h
	cAgent string

	// JavaEditor is TilefallProbe.java, which edits and compiles the file that its argument names.
	//
	//go:embed agent/TilefallProbe.java
	JavaEditor string
	// JavaAgent is TilefallTell.java, which the edited file calls.
	//
	//go:embed agent/TilefallTell.java
	JavaAgent string
)

// Copy returns the copy of a source in Python, JavaScript, C or C++, or "" if it can make none.
func Copy(language, text string) string {
	switch language {
	case "Python":
		quoted, _ := json.Marshal(text)
		return pythonAgent + "\nfollow(" + string(quoted) + ")\n"
	case "JavaScript":
		return scriptCopy(text)
	case "C", "C++":
		return cCopy(text)
	}
	return ""
}

// An editor collects insertions. Those at one offset keep their order.
type editor struct {
	text       string
	insertions []insertion
}

type insertion struct {
	at   int
	text string
}

func (e *editor) insert(at int, text string) {
	e.insertions = append(e.insertions, insertion{at, text})
}

func (e *editor) line(at int) int { return 1 + strings.Count(e.text[:at], "\n") }

func (e *editor) edited() string {
	slices.SortStableFunc(e.insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var out strings.Builder
	copied := 0
	for _, i := range e.insertions {
		out.WriteString(e.text[copied:i.at] + i.text)
		copied = i.at
	}
	return out.String() + e.text[copied:]
}
