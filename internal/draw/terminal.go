package draw

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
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
)

// Text writes a scene as lines of text: the headline, then the panels side by
// side, as many to a row as fit. Color adds nothing that plain text lacks.
func Text(w io.Writer, s Scene, t Terminal) error {
	if t.Width <= 0 {
		t.Width = 80
	}
	t.Width = max(t.Width, minWidth)
	s = t.fit(s)
	out := bufio.NewWriter(w)
	writeLines(out, t.prose(s.headline, bold))
	stills := s.stills()
	if len(stills) > 0 {
		across, between := t.arrange(len(stills), panelWidth(stills[0].grid))
		for row := range slices.Chunk(stills, across) {
			out.WriteByte('\n')
			writeLines(out, t.panelRow(s.game, row, between))
		}
	}
	footer := wrap(t.key(s.game, stills), "   ", t.Width)
	footer = append(footer, t.prose(s.notes, plain)...)
	if len(footer) > 0 {
		out.WriteByte('\n')
		writeLines(out, footer)
	}
	return out.Flush()
}

// fit crops a scene until its two panels stand side by side. Where that would
// leave too little to see, they go one below the other instead.
func (t Terminal) fit(s Scene) Scene {
	if s.crop == nil {
		return s
	}
	g := s.panels[0].grid
	margin := panelWidth(g) - g.columns*cellWidth
	columns := ((t.Width-minPanelGap)/2 - margin) / cellWidth
	if len(s.panels) == 1 || columns < min(g.columns, comfortableView) {
		columns = (t.Width - margin) / cellWidth
	}
	if columns >= g.columns {
		return s
	}
	return s.crop(columns)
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
func (t Terminal) panelRow(game game, panels []panel, between int) []span {
	top := 0
	if game != candyGame {
		top = firstRowToShow(game, panels)
	}
	width := panelWidth(panels[0].grid)
	var lines []span
	for i, p := range panels {
		column := []span{t.styled(p.title(t.Language), bold)}
		if game == candyGame {
			column[0] = spaces(rowNumberWidth(p.grid) + 1).plus(column[0])
		}
		column = append(column, t.gridLines(game, p.grid, top)...)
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

// firstRowToShow skips the empty rows above a row of fields. Fields that reach
// the hidden row, or the one below it, are shown whole.
func firstRowToShow(game game, panels []panel) int {
	top := panels[0].rows - 1
	for _, p := range panels {
		if i := slices.IndexFunc(p.cells, func(c cell) bool { return c.letter != empty }); i >= 0 {
			top = min(top, i/p.columns)
		}
	}
	if game == tsuGame && top == 1 {
		return 0
	}
	return top
}

func (t Terminal) caption(game game, p panel, width int) []span {
	var groups []span
	for i, group := range p.popped {
		s := t.styled(fmt.Sprint(group.count, " "), plain).plus(t.letter(game, group.letter))
		if i < len(p.popped)-1 {
			s = s.plus(t.styled(",", plain))
		}
		groups = append(groups, s)
	}
	lines := wrap(groups, " ", width)
	for _, line := range p.lines {
		lines = append(lines, t.wrapText(line(t.Language), width, plain)...)
	}
	lines = append(lines, wrap(t.queue(game, p), " ", width)...)
	for _, b := range p.badges {
		lines = append(lines, t.wrapText(b.text(t.Language), width, bold)...)
	}
	return lines
}

func (t Terminal) queue(game game, p panel) []span {
	if !p.showsQueue() {
		return nil
	}
	words := []span{t.styled(message.ExplainNext.In(t.Language)+":", plain)}
	shown := p.queue[:min(len(p.queue), 3)]
	for _, move := range shown {
		if move.pivot == garbage {
			words = append(words, t.styled(fmt.Sprint(move.dropped), plain).plus(t.letter(game, garbage)))
		} else {
			words = append(words, t.letter(game, move.pivot).plus(t.letter(game, move.second)))
		}
	}
	if more := p.queued - len(shown); more > 0 {
		words = append(words, t.styled(fmt.Sprint("+", more), plain))
	}
	return words
}

// key explains the marks that the panels use.
func (t Terminal) key(game game, panels []panel) []span {
	var moved, wins, hasGarbage bool
	for _, p := range panels {
		for _, c := range p.cells {
			moved, wins = moved || c.moved, wins || c.wins
			hasGarbage = hasGarbage || c.letter == garbage
		}
	}
	movedText, winsText := message.ExplainKeyPlaced, message.ExplainKeyPops
	if game == candyGame {
		movedText, winsText = message.ExplainKeySwapped, message.ExplainKeyWins
	}
	var entries []span
	add := func(used bool, text message.Text) {
		if used {
			entries = append(entries, t.wrapText(text.In(t.Language), t.Width, plain)...)
		}
	}
	add(moved, movedText)
	add(wins, winsText)
	add(hasGarbage, message.ExplainKeyGarbage)
	return entries
}

// prose starts each sentence on a line of its own.
func (t Terminal) prose(sentences []phrase, style style) []span {
	var lines []span
	for _, sentence := range sentences {
		text := sentence(t.Language)
		lines = append(lines, t.wrapText(text, min(t.Width, maxProse), style)...)
	}
	return lines
}

func writeLines(out *bufio.Writer, lines []span) {
	for _, line := range lines {
		out.WriteString(strings.TrimRight(line.text, " "))
		out.WriteByte('\n')
	}
}
