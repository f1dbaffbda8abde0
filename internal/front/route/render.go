package route

import (
	"github.com/tilefall/tilefall/internal/app"
	"github.com/tilefall/tilefall/internal/read"
	"github.com/tilefall/tilefall/internal/show/scene"
)

func renderCandy(r *Request) error {
	format := app.SVG
	c, result, err := r.playCandy(format.Option())
	if err != nil {
		return err
	}
	return r.render(c.Scene(result), format)
}

func renderPuyo(r *Request) error {
	format := app.SVG
	p, err := r.ReadPuyo(read.PuyoOptions{}, format.Option())
	if err != nil {
		return err
	}
	scene, err := p.Scene()
	if err != nil {
		return err
	}
	return r.render(scene, format)
}

func (r *Request) render(scene scene.Scene, format app.PictureFormat) error {
	contentType := "image/" + string(format)
	if format == app.SVG {
		contentType += "+xml"
	}
	return r.Heavy(Picture, func() error {
		file, err := app.Picture(r.Context, scene, format, r.Voice.Language)
		if err != nil {
			return err
		}
		return r.Send(contentType, file)
	})
}
