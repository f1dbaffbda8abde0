package cli

import (
	"io"

	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/draw/text"
)

// explain writes a scene in the width, colors and language of standard output.
func (a *app) explain(w io.Writer, scene draw.Scene) error {
	screen := a.screen()
	return text.Write(w, scene, text.Terminal{Width: screen.width, Colors: screen.colors, Language: a.language})
}
