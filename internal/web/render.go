package web

import (
	"bytes"
	"cmp"

	"github.com/tilefall/tilefall/internal/draw"
	"github.com/tilefall/tilefall/internal/draw/picture"
	"github.com/tilefall/tilefall/internal/input"
	"github.com/tilefall/tilefall/internal/message"
)

func (s *server) renderCandy(r *request) (response, error) {
	q, result, err := s.playCandy(r)
	if err != nil {
		return response{}, err
	}
	return s.render(r, draw.Candy(q.board, q.rule, result))
}

func (s *server) renderPuyo(r *request) (response, error) {
	read, err := s.readPuyo(r, input.PuyoOptions{})
	if err != nil {
		return response{}, err
	}
	scene, err := read.Scene()
	if err != nil {
		return response{}, err
	}
	return s.render(r, scene)
}

func (s *server) render(r *request, scene draw.Scene) (response, error) {
	format := cmp.Or(r.query.Get("format"), "svg")
	encode := map[string]picture.Encoder{"svg": picture.SVG, "png": picture.PNG, "gif": picture.GIF}[format]
	if encode == nil {
		return response{}, badOption.errorf("unknown format %.40q; use svg, png or gif", format)
	}
	var body bytes.Buffer
	err := s.pictures.run(r.ctx, func() error { return encode(r.ctx, &body, scene, message.English) })
	return response{contentTypeOf("." + format), body.Bytes()}, err
}
