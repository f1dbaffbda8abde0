package picture

import (
	"math"
	"slices"

	"github.com/tilefall/tilefall/internal/rules"
	"github.com/tilefall/tilefall/internal/show/scene"
)

const (
	pageMargin    = 32
	panelGap      = 28
	minTextWidth  = 440
	maxTextWidth  = 1400
	maxPanelsWide = 7 // unless that would make the sheet taller than wide
)

// sheet lays the whole story out on one page.
func (s story) sheet() picture {
	if s.isPoster() {
		return s.poster()
	}
	stills := s.Stills()
	if s.Rules.AllRows {
		trimEmptyRows(stills)
	}
	panelWidth, _ := boardSize(stills[0].Grid)
	panelWidth = max(panelWidth, 72) // for the title
	across := panelsAcross(len(stills))
	rowWidth := float64(across)*(panelWidth+panelGap) - panelGap
	width := max(rowWidth, minTextWidth)

	p := picture{width: width + 2*pageMargin, voice: s.voice}
	text := column{&p, point{pageMargin, pageMargin - 6}, min(width, maxTextWidth)}
	text.headline(s.Scene, min(20+math.Floor(width/160), 40))
	for row := range slices.Chunk(stills, across) {
		top := text.at.y + 20
		for i, panel := range row {
			left := pageMargin + math.Floor((width-rowWidth)/2) + float64(i)*(panelWidth+panelGap)
			c := column{&p, point{left, top}, panelWidth}
			c.panel(s.Rules, panel, stillPose(s.Rules, panel))
			text.at.y = max(text.at.y, c.at.y)
		}
	}
	text.rest(s.Scene)
	if len(s.Notes) > 0 {
		text.skip(12)
	}
	for _, note := range s.Notes {
		text.write(p.say(note), pen{size: 16, color: mutedColor})
	}
	p.height = text.at.y + pageMargin - 10
	return p
}

// trimEmptyRows keeps a low field from being lost at the bottom of its well.
func trimEmptyRows(panels []scene.Panel) {
	const fewestRows = 5
	trimmed := max(0, min(scene.FirstRowToShow(rules.Judge, panels)-1, panels[0].Rows-fewestRows))
	for i := range panels {
		g := &panels[i].Grid
		g.Rows, g.Cells = g.Rows-trimmed, g.Cells[trimmed*g.Columns:]
	}
}

// panelsAcross fills the rows evenly.
func panelsAcross(panels int) int {
	most := max(maxPanelsWide, int(math.Sqrt(2.4*float64(panels))))
	rows := (panels + most - 1) / most
	return (panels + rows - 1) / rows
}

// panel adds a title, a board and its captions.
func (c *column) panel(game *rules.Rules, p scene.Panel, pose pose) {
	title := column{c.picture, c.at.plus(boardInset(p.Grid).x+2, 0), math.Inf(1)}
	title.write(c.say(p.Title), pen{20, true, inkColor})
	c.at.y = title.at.y + 6
	c.addBoard(game, p.Grid, pose, c.at)
	_, height := boardSize(p.Grid)
	c.skip(height + 10)
	c.describe(p)
	if !p.IsStep() {
		c.queue(p)
	}
}
