package draw

import (
	"math"
	"slices"
)

const (
	pageMargin    = 32
	panelGap      = 28
	minTextWidth  = 440
	maxTextWidth  = 1400
	maxPanelsWide = 7 // unless that would make the sheet taller than wide
)

// sheet lays the whole story out on one page.
func (s Scene) sheet() picture {
	stills := s.stills()
	if s.game == judgeGame {
		trimEmptyRows(stills)
	}
	panelWidth, _ := boardSize(stills[0].grid)
	panelWidth = max(panelWidth, 72) // for the title
	across := panelsAcross(len(stills))
	rowWidth := float64(across)*(panelWidth+panelGap) - panelGap
	width := max(rowWidth, minTextWidth)

	p := picture{width: width + 2*pageMargin}
	text := column{&p, point{pageMargin, pageMargin - 6}, min(width, maxTextWidth)}
	text.headline(s.headline, min(20+math.Floor(width/160), 40))
	for row := range slices.Chunk(stills, across) {
		top := text.at.y + 20
		for i, panel := range row {
			left := pageMargin + math.Floor((width-rowWidth)/2) + float64(i)*(panelWidth+panelGap)
			c := column{&p, point{left, top}, panelWidth}
			c.panel(s.game, panel, stillPose(s.game, panel))
			text.at.y = max(text.at.y, c.at.y)
		}
	}
	if len(s.notes) > 0 {
		text.skip(12)
	}
	for _, note := range s.notes {
		text.write(english(note), pen{size: 16, color: mutedColor})
	}
	p.height = text.at.y + pageMargin - 10
	return p
}

// trimEmptyRows keeps a low field from being lost at the bottom of its well.
func trimEmptyRows(panels []panel) {
	const fewestRows = 5
	trimmed := max(0, min(firstRowToShow(judgeGame, panels)-1, panels[0].rows-fewestRows))
	for i := range panels {
		g := &panels[i].grid
		g.rows, g.cells = g.rows-trimmed, g.cells[trimmed*g.columns:]
	}
}

// panelsAcross fills the rows evenly.
func panelsAcross(panels int) int {
	most := max(maxPanelsWide, int(math.Sqrt(2.4*float64(panels))))
	rows := (panels + most - 1) / most
	return (panels + rows - 1) / rows
}

// panel adds a title, a board and its captions.
func (c *column) panel(game game, p panel, pose pose) {
	title := column{c.picture, c.at.plus(boardInset(p.grid).x+2, 0), math.Inf(1)}
	title.write(english(p.title), pen{20, true, inkColor})
	c.at.y = title.at.y + 6
	c.picture.addBoard(game, p.grid, pose, c.at)
	_, height := boardSize(p.grid)
	c.skip(height + 10)
	c.describe(p)
	if p.showsQueue() {
		c.queue(p)
	}
}
