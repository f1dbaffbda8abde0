package json

import (
	"github.com/tilefall/tilefall/internal/drill"
	"github.com/tilefall/tilefall/puyo"
)

// A Form is a shape to drill.
type Form struct {
	Name string   `json:"name"`
	Rows []string `json:"rows"`
}

// NewForms reports forms.
func NewForms(forms []drill.Form) []Form {
	return listOf(forms, func(f drill.Form) Form { return Form{f.Name, f.Rows} })
}

// A Drill says how far a game has got with a form.
type Drill struct {
	State   drill.State `json:"state"`
	Outline []FormCell  `json:"outline"`
	Wrong   []Cell      `json:"wrong"`
	DrillScore
	Best *DrillScore `json:"best"`
	Way  *Way        `json:"way"`
}

// A FormCell is a cell that a form still lacks. Cells of one group need one color, which is null while the player may choose.
type FormCell struct {
	Cell
	Group string  `json:"group"`
	Color *string `json:"color"`
}

// A DrillScore is the moves played, and their puyos that are not in the form.
type DrillScore struct {
	Moves  int `json:"moves"`
	Wasted int `json:"wasted"`
}

// A Way is the quickest with the visible pairs.
type Way struct {
	Placements []string `json:"placements"`
	Cells      [][]Cell `json:"cells"` // where each pair lands
	Finishes   bool     `json:"finishes"`
}

// NewDrill reports the status of a drill.
func NewDrill(s drill.Status) Drill {
	d := Drill{State: s.State, Wrong: listOf(s.Wrong, tsuCell), DrillScore: DrillScore(s.Score)}
	d.Outline = listOf(s.Outline, func(c drill.Cell) FormCell {
		cell := FormCell{Cell: tsuCell(c.Pos), Group: string(c.Letter)}
		if c.Color != puyo.Empty {
			cell.Color = new(c.Color.String())
		}
		return cell
	})
	if s.Best.Moves > 0 {
		d.Best = new(DrillScore(s.Best))
	}
	if len(s.Way.Placements) > 0 {
		d.Way = &Way{Placements: listOf(s.Way.Placements, puyo.Placement.String), Finishes: s.Way.Finishes}
		d.Way.Cells = listOf(s.Way.Cells, func(cells []puyo.Pos) []Cell { return listOf(cells, tsuCell) })
	}
	return d
}
