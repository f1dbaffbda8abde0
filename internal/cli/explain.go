package cli

import (
	"io"

	"github.com/tilefall/tilefall/internal/draw"
)

// explain writes a scene in the width, colors and language of standard output.
func (a *app) explain(w io.Writer, scene draw.Scene) error {
	screen := a.screen()
	return draw.Text(w, scene, draw.Terminal{Width: screen.width, Colors: screen.colors, Language: a.language})
}
