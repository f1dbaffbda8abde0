// Package text shows a scene in a terminal.
package text

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// A Terminal says where text will be shown.
type Terminal struct {
	Width    int // in columns; 80 if zero
	Colors   int // how many it has; none if zero
	Language message.Language
}

const (
	cellWidth    = 3 // a letter between two marks
	minPanelGap  = 2
	widePanelGap = 5
	minWidth     = 18 // one puyo field
	maxProse     = 100

	comfortableView = 8 // columns of a cropped candy board
)

// Write writes a scene as lines of text: the headline, then the panels side by
// side, as many to a row as fit. Color adds nothing that plain text lacks.
func Write(w io.Writer, s scene.Scene, t Terminal) error {
	if t.Width <= 0 {
		t.Width = 80
	}
	t.Width = max(t.Width, minWidth)
	s = t.fit(s)
	out := bufio.NewWriter(w)
	if s.Credit != nil {
		writeLines(out, t.wrapText(message.Voice{Language: t.Language}.Say(s.Credit), min(t.Width, maxProse), bold))
	}
	writeLines(out, t.prose(bold, s.Headline...))
	writeLines(out, t.graph(s.Graph))
	stills := s.Stills()
	if len(stills) > 0 {
		across, between := t.arrange(len(stills), panelWidth(stills[0].Grid))
		for row := range slices.Chunk(stills, across) {
			out.WriteByte('\n')
			writeLines(out, t.panelRow(s.Rules, row, between))
		}
	}
	footer := join(t.key(s.Rules, stills), "   ", t.Width)
	footer = append(footer, t.prose(plain, toCome(s)...)...)
	footer = append(footer, t.prose(plain, s.Notes...)...)
	if len(footer) > 0 {
		out.WriteByte('\n')
		writeLines(out, footer)
	}
	return out.Flush()
}

// fit crops a scene until its two panels stand side by side. Where that would
// leave too little to see, they go one below the other instead.
func (t Terminal) fit(s scene.Scene) scene.Scene {
	if s.Crop == nil {
		return s
	}
	g := s.Panels[0].Grid
	margin := panelWidth(g) - g.Columns*cellWidth
	columns := ((t.Width-minPanelGap)/2 - margin) / cellWidth
	if len(s.Panels) == 1 || columns < min(g.Columns, comfortableView) {
		columns = (t.Width - margin) / cellWidth
	}
	if columns >= g.Columns {
		return s
	}
	return s.Crop(columns)
}

// arrange returns how many panels go in a row, and the space between them.
func (t Terminal) arrange(panels, width int) (across, between int) {
	across = min(panels, max(1, (t.Width+minPanelGap)/(width+minPanelGap)))
	if across == 1 {
		return 1, 0
	}
	return across, min(widePanelGap, (t.Width-across*width)/(across-1))
}

// panelRow lays panels side by side.
func (t Terminal) panelRow(game *rules.Rules, panels []scene.Panel, between int) []span {
	top := 0
	if !game.Swaps {
		top = scene.FirstRowToShow(game, panels)
	}
	width := panelWidth(panels[0].Grid)
	var lines []span
	for i, p := range panels {
		column := []span{t.styled(t.say(p.Title), bold)}
		if game.Swaps {
			column[0] = spaces(rowNumberWidth(p.Grid) + 1).plus(column[0])
		}
		column = append(column, t.gridLines(game, p.Grid, top)...)
		column = append(column, t.caption(game, p, width)...)
		for y, part := range column {
			if y == len(lines) {
				lines = append(lines, span{})
			}
			lines[y] = lines[y].plus(spaces(i*(width+between) - lines[y].width)).plus(part)
		}
	}
	return lines
}

func (t Terminal) caption(game *rules.Rules, p scene.Panel, width int) []span {
	var groups []span
	for i, group := range p.Popped {
		letter := string(rune(group.Letter))
		before, after, _ := strings.Cut(t.say(message.New("draw.group", "color", letter, "n", group.Count)), letter)
		s := t.styled(before, plain).plus(t.letter(game, group.Letter)).plus(t.styled(after, plain))
		if i < len(p.Popped)-1 {
			s = s.plus(t.styled(",", plain))
		}
		groups = append(groups, s)
	}
	lines := join(groups, " ", width)
	for _, line := range p.Lines {
		lines = append(lines, t.wrapText(t.say(line), width, plain)...)
	}
	lines = append(lines, join(t.queue(game, p), " ", width)...)
	for _, b := range p.Badges {
		lines = append(lines, t.wrapText(t.say(b.Text), width, bold)...)
	}
	return lines
}

func (t Terminal) queue(game *rules.Rules, p scene.Panel) []span {
	shown, more := p.Next(3)
	if len(shown) == 0 || p.IsStep() {
		return nil
	}
	words := []span{t.styled(t.say(message.New("draw.next"))+":", plain)}
	for _, move := range shown {
		if move.IsDrop() {
			words = append(words, t.styled(fmt.Sprint(move.Dropped()), plain).plus(t.letter(game, move.Pivot)))
		} else {
			words = append(words, t.letter(game, move.Pivot).plus(t.letter(game, move.Second)))
		}
	}
	if more > 0 {
		words = append(words, t.styled(fmt.Sprint("+", more), plain))
	}
	return words
}

// toCome lists the unplayed moves in full.
func toCome(s scene.Scene) []*message.Message {
	moves, more := s.ToCome()
	if len(moves) == 0 {
		return nil
	}
	var names []string
	for _, move := range moves {
		names = append(names, move.Notation)
	}
	if more > 0 {
		names = append(names, fmt.Sprint("+", more))
	}
	notes := []*message.Message{message.New("draw.to-come-list", "moves", strings.Join(names, " "))}
	if slices.ContainsFunc(moves, scene.Upcoming.IsDrop) {
		notes = append(notes, message.New("draw.drop-notation"))
	}
	return notes
}

// key explains the marks that the panels use.
func (t Terminal) key(game *rules.Rules, panels []scene.Panel) []span {
	var moved, wins, hasGarbage, hasHard bool
	for _, p := range panels {
		for _, c := range p.Cells {
			moved, wins = moved || c.Moved, wins || c.Wins
			hasGarbage, hasHard = hasGarbage || c.Letter == scene.Garbage, hasHard || c.Letter == scene.HardGarbage
		}
	}
	movedText, winsText := "draw.key-placed", "draw.key-pops"
	if game.Swaps {
		movedText, winsText = "draw.key-swapped", "draw.key-wins"
	}
	var entries []span
	add := func(used bool, id string) {
		if used {
			entries = append(entries, t.wrapText(t.say(message.New(id)), t.Width, plain)...)
		}
	}
	add(moved, movedText)
	add(wins, winsText)
	add(hasGarbage, "draw.key-garbage")
	add(hasHard, "draw.key-hard")
	return entries
}

// prose starts each sentence on a line of its own.
func (t Terminal) prose(style style, sentences ...*message.Message) []span {
	var lines []span
	for _, sentence := range sentences {
		lines = append(lines, t.wrapText(t.say(sentence), min(t.Width, maxProse), style)...)
	}
	return lines
}

func writeLines(out *bufio.Writer, lines []span) {
	for _, line := range lines {
		out.WriteString(strings.TrimRight(line.text, " "))
		out.WriteByte('\n')
	}
}
