package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
)

// minCandyPanel leaves room for the title over a very narrow board.
const minCandyPanel = 13

func panelWidth(g grid) int {
	if g.rowNumbers == nil {
		return g.columns * cellWidth
	}
	return max(rowNumberWidth(g)+g.columns*cellWidth, minCandyPanel)
}

// rowNumberWidth includes a space after the number.
func rowNumberWidth(g grid) int {
	if g.rowNumbers == nil {
		return 0
	}
	return len(strconv.Itoa(slices.Max(g.rowNumbers))) + 1
}

// gridLines draws a grid from a row down.
func (t Terminal) gridLines(game game, g grid, top int) []span {
	var lines []span
	if game == candyGame {
		lines = append(lines, t.styled(columnRuler(g), faint))
	}
	dim := g.hasWinners()
	for row := top; row < g.rows; row++ {
		line := t.rowNumber(g, row)
		for column := range g.columns {
			line = line.plus(t.cell(game, g, row, column, dim))
		}
		lines = append(lines, line)
		if game == tsuGame && row == 0 {
			lines = append(lines, t.hiddenRule(g))
		}
	}
	switch {
	case game == candyGame:
	case g.columnNumbers != nil:
		lines = append(lines, t.styled("-1--2--3--4--5--6-", faint))
	default:
		lines = append(lines, t.styled(strings.Repeat("-", g.columns*cellWidth), faint))
	}
	return lines
}

func (t Terminal) rowNumber(g grid, row int) span {
	if g.rowNumbers == nil || g.rowNumbers[row] == gap {
		return spaces(rowNumberWidth(g))
	}
	return t.styled(fmt.Sprintf("%*d ", rowNumberWidth(g)-1, g.rowNumbers[row]), faint)
}

// columnRuler centers each column's number over it. Long numbers don't all
// fit, so those of the swap come first.
func columnRuler(g grid) string {
	margin := rowNumberWidth(g)
	ruler := []byte(strings.Repeat(" ", margin+g.columns*cellWidth))
	label := func(column int) {
		if g.columnNumbers[column] == gap {
			return
		}
		number := strconv.Itoa(g.columnNumbers[column])
		start := min(margin+column*cellWidth+1-len(number)/2, len(ruler)-len(number))
		around := ruler[max(start-1, 0):min(start+len(number)+1, len(ruler))]
		if strings.TrimSpace(string(around)) == "" {
			copy(ruler[start:], number)
		}
	}
	for i, c := range g.cells {
		if c.moved {
			label(i % g.columns)
		}
	}
	for column := range g.columns {
		label(column)
	}
	return string(ruler)
}

// hiddenRule is the line under the hidden row.
func (t Terminal) hiddenRule(g grid) span {
	label := t.styled("^ "+message.ExplainHidden.In(t.Language)+" ^", faint)
	rest := g.columns*cellWidth - label.width
	return t.styled(strings.Repeat("-", rest/2), faint).plus(label).plus(t.styled(strings.Repeat("-", rest-rest/2), faint))
}

func (t Terminal) cell(game game, g grid, row, column int, dim bool) span {
	c := g.at(row, column)
	switch {
	case g.isGap(row, column) && g.rowNumbers[row] != gap:
		return t.styled("...", faint)
	case g.isGap(row, column) && g.columnNumbers[column] != gap:
		return t.styled(" : ", faint)
	case g.isGap(row, column):
		return spaces(cellWidth)
	case c.letter == empty:
		return t.styled(" . ", faint)
	}
	colors, letter := t.colorsOf(hueOf(game, c.letter)), string(rune(c.letter))
	switch {
	case c.wins:
		return t.styled("["+letter+"]", colors.marked)
	case c.moved:
		return t.styled("("+letter+")", colors.marked)
	case dim:
		return t.styled(" "+letter+" ", colors.dim)
	}
	return t.styled(" "+letter+" ", colors.normal)
}

// letter names a color in a caption.
func (t Terminal) letter(game game, letter byte) span {
	return t.styled(string(rune(letter)), t.colorsOf(hueOf(game, letter)).normal)
}

// ansiColors set both the letter and its background, so that they read the
// same on light and dark terminals.
type ansiColors struct{ normal, marked, dim style }

func (t Terminal) colorsOf(h hue) ansiColors {
	if t.Colors < 256 {
		digit := style([...]string{red: "1", green: "2", blue: "4", yellow: "3", purple: "5", gray: "7"}[h])
		return ansiColors{"30;4" + digit, "30;10" + digit, "40;9" + digit}
	}
	return [...]ansiColors{
		red:    {"38;5;16;48;5;167", "1;38;5;16;48;5;203", "38;5;217;48;5;52"},
		green:  {"38;5;16;48;5;71", "1;38;5;16;48;5;83", "38;5;151;48;5;22"},
		blue:   {"38;5;16;48;5;68", "1;38;5;16;48;5;75", "38;5;153;48;5;18"},
		yellow: {"38;5;16;48;5;179", "1;38;5;16;48;5;226", "38;5;229;48;5;94"},
		purple: {"38;5;16;48;5;140", "1;38;5;16;48;5;213", "38;5;183;48;5;54"},
		gray:   {"38;5;16;48;5;247", "1;38;5;16;48;5;254", "38;5;250;48;5;238"},
	}[h]
}
