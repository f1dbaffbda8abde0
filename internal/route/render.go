package route

import (
	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/service"
)

func renderCandy(r *Request) error {
	format := service.SVG
	c, result, err := r.playCandy(format.Option())
	if err != nil {
		return err
	}
	return r.render(c.Scene(result), format)
}

func renderPuyo(r *Request) error {
	format := service.SVG
	p, err := r.ReadPuyo(input.PuyoOptions{}, format.Option())
	if err != nil {
		return err
	}
	scene, err := p.Scene()
	if err != nil {
		return err
	}
	return r.render(scene, format)
}

func (r *Request) render(scene draw.Scene, format service.PictureFormat) error {
	contentType := "image/" + string(format)
	if format == service.SVG {
		contentType += "+xml"
	}
	return r.Heavy(Picture, func() error {
		file, err := service.Picture(r.Context, scene, format, r.Voice.Language)
		if err != nil {
			return err
		}
		return r.Send(contentType, file)
	})
}
