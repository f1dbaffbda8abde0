package nazo

import (
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// String writes the goal as ParseGoal reads it, such as "chain>=3&clear:all".
// No goal is "none".
func (g Goal) String() string {
	var parts []string
	if g.Kind != NoCount {
		count := g.Kind.String()
		if g.Of != Nothing {
			count += ":" + g.Of.String()
		}
		if g.AtLeast {
			count += ">"
		}
		parts = append(parts, count+"="+strconv.Itoa(g.N))
	}
	if g.Clear != Nothing {
		parts = append(parts, "clear:"+g.Clear.String())
	}
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, "&")
}

// ParseGoal reads a goal: a count, a clear, or both joined by '&'.
//
//	clear:C
//	chain=N         colors-once=N    colors-total=N
//	count-once:C=N  count-total:C=N  places:C=N      connected:C=N
//
// C is all, colored, garbage, or a color by its letter or its name. "=N" is
// exact, and ">=N" is at least. Case and blanks don't matter. An empty text
// and "none" give the zero Goal.
func ParseGoal(text string) (Goal, error) {
	var goal Goal
	if strings.TrimSpace(text) == "" || squeeze(text) == "none" {
		return goal, nil
	}
	for part := range strings.SplitSeq(text, "&") {
		if err := goal.parsePart(strings.TrimSpace(part)); err != nil {
			return Goal{}, err
		}
	}
	if err := goal.Validate(); err != nil {
		return Goal{}, err
	}
	return goal, nil
}

func (g *Goal) parsePart(part string) error {
	subject, comparison := part, ""
	if at := strings.IndexAny(part, "=<>≥≧"); at >= 0 {
		subject, comparison = part[:at], part[at:]
	}
	name, selector, selects := strings.Cut(subject, ":")
	if squeeze(name) == "clear" {
		return g.parseClear(selector, comparison)
	}
	kind, err := parseKind(name)
	if err != nil {
		return err
	}
	if g.Kind != NoCount {
		return message.New("nazo.two-counts", "first", g.Kind, "second", kind)
	}
	g.Kind = kind
	if selects && !kind.Selects() {
		return message.New("nazo.takes-no-color", "kind", kind)
	}
	if selects {
		if g.Of, err = parseSelector(selector); err != nil {
			return err
		}
	}
	return g.parseComparison(comparison)
}

func (g *Goal) parseClear(selector, comparison string) (err error) {
	switch {
	case g.Clear != Nothing:
		return message.New("nazo.two-clears")
	case comparison != "" || selector == "":
		return message.New("nazo.clear-form")
	}
	g.Clear, err = parseSelector(selector)
	return err
}

func (g *Goal) parseComparison(comparison string) error {
	for _, sign := range [...]string{">=", "≥", "≧", "==", "="} {
		number, found := strings.CutPrefix(comparison, sign)
		if !found {
			continue
		}
		n, err := strconv.ParseUint(strings.TrimSpace(number), 10, strconv.IntSize-1)
		if err != nil {
			break
		}
		g.N, g.AtLeast = int(n), sign[0] != '='
		return nil
	}
	return message.New("nazo.count-form", "kind", g.Kind, "text", comparison)
}

func parseKind(name string) (Kind, error) {
	for kind := Chain; kind <= CountTotal; kind++ {
		if squeeze(name) == squeeze(kind.String()) {
			return kind, nil
		}
	}
	return NoCount, message.New("nazo.unknown-goal", "text", strings.TrimSpace(name), "kinds", strings.Join(kindNames[Chain:], ", "))
}

func parseSelector(name string) (Selector, error) {
	aliases := [...]string{All: "all", Colored: "color", Garbage: "#", Red: "red", Green: "green", Blue: "blue", Yellow: "yellow", Purple: "purple"}
	for selector := All; selector <= Purple; selector++ {
		if word := squeeze(name); word == squeeze(selector.String()) || word == aliases[selector] {
			return selector, nil
		}
	}
	return Nothing, message.New("nazo.unknown-puyos", "text", strings.TrimSpace(name), "selectors", strings.Join(selectorNames[All:], ", "))
}

// squeeze removes the ways in which two spellings of one word may differ.
func squeeze(word string) string {
	word = strings.Join(strings.Fields(strings.ToLower(word)), "")
	for _, joiner := range [...]string{"-", "_"} {
		word = strings.ReplaceAll(word, joiner, "")
	}
	return strings.ReplaceAll(word, "colour", "color")
}
