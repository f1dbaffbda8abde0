package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// minCandyPanel leaves room for the title over a very narrow board.
const minCandyPanel = 13

func panelWidth(g scene.Grid) int {
	if g.RowNumbers == nil {
		return g.Columns * cellWidth
	}
	return max(rowNumberWidth(g)+g.Columns*cellWidth, minCandyPanel)
}

// rowNumberWidth includes a space after the number.
func rowNumberWidth(g scene.Grid) int {
	if g.RowNumbers == nil {
		return 0
	}
	return len(strconv.Itoa(slices.Max(g.RowNumbers))) + 1
}

// gridLines draws a grid from a row down.
func (t Terminal) gridLines(game *rules.Rules, g scene.Grid, top int) []span {
	var lines []span
	if game.Swaps {
		lines = append(lines, t.styled(columnRuler(g), faint))
	}
	dim := g.HasWinners()
	for row := top; row < g.Rows; row++ {
		line := t.rowNumber(g, row)
		for column := range g.Columns {
			line = line.plus(t.cell(game, g, row, column, dim))
		}
		lines = append(lines, line)
		if game.HiddenRow && row == 0 {
			lines = append(lines, t.hiddenRule(g))
		}
	}
	switch {
	case game.Swaps:
	case g.ColumnNumbers != nil:
		lines = append(lines, t.styled("-1--2--3--4--5--6-", faint))
	default:
		lines = append(lines, t.styled(strings.Repeat("-", g.Columns*cellWidth), faint))
	}
	return lines
}

func (t Terminal) rowNumber(g scene.Grid, row int) span {
	if g.RowNumbers == nil || g.RowNumbers[row] == scene.Gap {
		return spaces(rowNumberWidth(g))
	}
	return t.styled(fmt.Sprintf("%*d ", rowNumberWidth(g)-1, g.RowNumbers[row]), faint)
}

// columnRuler centers each column's number over it. Long numbers don't all
// fit, so those of the swap come first.
func columnRuler(g scene.Grid) string {
	margin := rowNumberWidth(g)
	ruler := []byte(strings.Repeat(" ", margin+g.Columns*cellWidth))
	label := func(column int) {
		if g.ColumnNumbers[column] == scene.Gap {
			return
		}
		number := strconv.Itoa(g.ColumnNumbers[column])
		start := min(margin+column*cellWidth+1-len(number)/2, len(ruler)-len(number))
		around := ruler[max(start-1, 0):min(start+len(number)+1, len(ruler))]
		if strings.TrimSpace(string(around)) == "" {
			copy(ruler[start:], number)
		}
	}
	for i, c := range g.Cells {
		if c.Moved {
			label(i % g.Columns)
		}
	}
	for column := range g.Columns {
		label(column)
	}
	return string(ruler)
}

// hiddenRule is the line under the hidden row.
func (t Terminal) hiddenRule(g scene.Grid) span {
	label := t.styled("^ "+t.say(message.New("draw.hidden"))+" ^", faint)
	rest := g.Columns*cellWidth - label.width
	return t.styled(strings.Repeat("-", rest/2), faint).plus(label).plus(t.styled(strings.Repeat("-", rest-rest/2), faint))
}

func (t Terminal) cell(game *rules.Rules, g scene.Grid, row, column int, dim bool) span {
	c := g.At(row, column)
	switch {
	case g.IsGap(row, column) && g.RowNumbers[row] != scene.Gap:
		return t.styled("...", faint)
	case g.IsGap(row, column) && g.ColumnNumbers[column] != scene.Gap:
		return t.styled(" : ", faint)
	case g.IsGap(row, column):
		return spaces(cellWidth)
	case c.Letter == scene.Empty:
		return t.styled(" . ", faint)
	}
	colors, letter := t.colorsOf(scene.HueOf(game, c.Letter)), string(rune(c.Letter))
	switch {
	case c.Wins:
		return t.styled("["+letter+"]", colors.marked)
	case c.Moved:
		return t.styled("("+letter+")", colors.marked)
	case c.Step > 0:
		return t.styled(fmt.Sprintf("%3s", fmt.Sprint(letter, c.Step)), colors.normal)
	case dim:
		return t.styled(" "+letter+" ", colors.dim)
	}
	return t.styled(" "+letter+" ", colors.normal)
}

// letter names a color in a caption.
func (t Terminal) letter(game *rules.Rules, letter byte) span {
	return t.styled(string(rune(letter)), t.colorsOf(scene.HueOf(game, letter)).normal)
}

// ansiColors set both the letter and its background, so that they read the
// same on light and dark terminals.
type ansiColors struct{ normal, marked, dim style }

func (t Terminal) colorsOf(h scene.Hue) ansiColors {
	if t.Colors < 256 {
		digit := style([...]string{scene.Red: "1", scene.Green: "2", scene.Blue: "4", scene.Yellow: "3", scene.Purple: "5", scene.Gray: "7", scene.Steel: "6"}[h])
		return ansiColors{"30;4" + digit, "30;10" + digit, "40;9" + digit}
	}
	return [...]ansiColors{
		scene.Red:    {"38;5;16;48;5;167", "1;38;5;16;48;5;203", "38;5;217;48;5;52"},
		scene.Green:  {"38;5;16;48;5;71", "1;38;5;16;48;5;83", "38;5;151;48;5;22"},
		scene.Blue:   {"38;5;16;48;5;68", "1;38;5;16;48;5;75", "38;5;153;48;5;18"},
		scene.Yellow: {"38;5;16;48;5;179", "1;38;5;16;48;5;226", "38;5;229;48;5;94"},
		scene.Purple: {"38;5;16;48;5;140", "1;38;5;16;48;5;213", "38;5;183;48;5;54"},
		scene.Gray:   {"38;5;16;48;5;247", "1;38;5;16;48;5;254", "38;5;250;48;5;238"},
		scene.Steel:  {"38;5;16;48;5;109", "1;38;5;16;48;5;159", "38;5;152;48;5;23"},
	}[h]
}
