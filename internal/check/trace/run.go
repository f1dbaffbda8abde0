package trace

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// An event is one record.
type event struct {
	kind  byte
	line  int // that ran last in its frame
	frame *frame

	name, value string // of a variable
	number      int    // its value, if isNumber
	isNumber    bool
}

// A frame is one call of a function, or the top level.
type frame struct {
	function        string
	caller          *frame
	callLine, depth int
	start, end      int      // events
	line, lines     int      // the current one, and how many ran, those of its callees included
	names           []string // of its arguments:
	args            []int    // those that are numbers
	list            string   // its last argument that is a flat list
	result          int
	hasResult       bool
}

// A run is a Run that was parsed.
type run struct {
	Run
	listing
	events []event
	calls  []*frame
	gaveUp bool

	output                                string
	firstOutput, secondOutput, lastOutput int // events, or -1
	answers                               bool
	answer                                int

	states []state // the first is the board as it was read; none if that was not found
}

// A state is the program's board from one change to the next.
type state struct {
	board string
	at    int // the event
	line  int
	frame *frame
}

// Output returns what a copy printed apart from its records, and whether it came to an end.
func Output(given Run) (text string, ended bool) {
	r := parse(given, nil)
	return r.output, !r.gaveUp
}

func parse(given Run, code listing) *run {
	r := &run{Run: given, listing: code, gaveUp: given.Stopped, firstOutput: -1, lastOutput: -1}
	p := parser{run: r, frame: &frame{}, values: map[string]string{}, parameters: map[string][]string{}}
	var output strings.Builder
	for i, piece := range strings.Split(given.Records, "\x1e") {
		if i > 0 {
			record, rest, whole := strings.Cut(piece, "\n")
			if piece = rest; whole && record != "" {
				p.add(strings.TrimSuffix(record, "\r"))
			}
		}
		if output.WriteString(piece); strings.TrimSpace(piece) != "" && len(r.events) > 0 {
			if r.lastOutput = len(r.events) - 1; r.firstOutput < 0 {
				r.firstOutput, r.secondOutput = r.lastOutput, r.lastOutput
			} else if r.secondOutput == r.firstOutput {
				r.secondOutput = r.lastOutput
			}
		}
	}
	for open := p.frame; open != nil; open = open.caller {
		open.end = len(r.events)
	}
	r.output = strings.TrimSpace(output.String())
	answer, err := strconv.Atoi(r.output)
	r.answer, r.answers = answer, err == nil && r.lastOutput >= 0 && !r.Crashed && !r.gaveUp
	return r
}

type parser struct {
	*run
	frame      *frame
	values     map[string]string
	parameters map[string][]string // by function
}

func (p *parser) add(record string) {
	first, second, _ := strings.Cut(record[min(2, len(record)):], " ")
	number, err := strconv.Atoi(first)
	e, f := event{kind: record[0], frame: p.frame}, p.frame
	switch e.kind {
	case 'L':
		if f.line = number; f.lines == 0 {
			for _, name := range p.parameters[f.function] {
				if number, err := strconv.Atoi(p.values[name]); err == nil {
					f.names, f.args = append(f.names, name), append(f.args, number)
				} else if pair := []int{}; strings.Count(p.values[name], ",") == 1 && json.Unmarshal([]byte(p.values[name]), &pair) == nil {
					f.names, f.args = append(f.names, name, name), append(f.args, pair...)
				} else if !strings.HasPrefix(p.values[name], "[[") && len(p.values[name]) > 3 {
					f.list = p.values[name]
				}
			}
		}
		f.lines++
	case 'C':
		e.frame = &frame{function: second, caller: f, callLine: f.line, depth: f.depth + 1, start: len(p.events), line: number}
		p.frame, p.calls = e.frame, append(p.calls, e.frame)
	case 'R':
		if f.caller == nil {
			return
		}
		f.end, f.result, f.hasResult = len(p.events), number, err == nil
		p.frame, f.caller.lines = f.caller, f.caller.lines+f.lines
	case 'V':
		e.name, e.value = first, second
		e.number, err = strconv.Atoi(second)
		e.isNumber, p.values[e.name] = err == nil, e.value
		if f.lines == 0 && strings.HasPrefix(e.name, f.function+".") && !slices.Contains(p.parameters[f.function], e.name) {
			p.parameters[f.function] = append(p.parameters[f.function], e.name)
		}
	default:
		p.gaveUp = true
		return
	}
	e.line = e.frame.line
	p.events = append(p.events, e)
}

func (r *run) passed() bool { return r.answers && r.answer == r.Expected }

// endsRight reports whether the last word of the output is the right answer.
func (r *run) endsRight() bool {
	words := strings.Fields(r.output)
	return len(words) > 0 && words[len(words)-1] == strconv.Itoa(r.Expected)
}

// callsIn returns the calls that start between two events.
func (r *run) callsIn(from, to int) []*frame {
	at := func(event int) int {
		i, _ := slices.BinarySearchFunc(r.calls, event, func(f *frame, at int) int { return f.start - at })
		return i
	}
	return r.calls[at(from):at(to)]
}

// end returns the event at which a state ends.
func (r *run) end(state int) int {
	if state+1 < len(r.states) {
		return r.states[state+1].at
	}
	return len(r.events)
}

// within reports whether a frame is another, or was called from it.
func (f *frame) within(outer *frame) bool {
	for f != nil && f != outer {
		f = f.caller
	}
	return f != nil
}

// isUnder reports whether a frame is a call of a function, or was called from one.
func (f *frame) isUnder(function string) bool {
	return f != nil && (f.function == function || f.caller.isUnder(function))
}

// shortName returns a variable's name as the source has it.
func shortName(variable string) string { return variable[strings.LastIndexByte(variable, '.')+1:] }
