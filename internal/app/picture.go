package app

import (
	"bytes"
	"context"

	"github.com/tilefall/tilefall/internal/app/option"
	"github.com/tilefall/tilefall/internal/files"
	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/picture"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// A PictureFormat is a kind of picture file, named as its extension is.
type PictureFormat string

// The formats.
const (
	SVG PictureFormat = "svg"
	PNG PictureFormat = "png"
	GIF PictureFormat = "gif"
)

// Option is the option that chooses the format.
func (f *PictureFormat) Option() option.Option {
	return option.Choice("format", f, func(f PictureFormat) string { return string(f) }, SVG, PNG, GIF)
}

// Picture draws a scene. It stops when the context ends.
func Picture(ctx context.Context, scene scene.Scene, format PictureFormat, language message.Language) ([]byte, error) {
	encode := picture.SVG
	switch format {
	case PNG:
		encode = picture.PNG
	case GIF:
		encode = picture.GIF
	}
	var file bytes.Buffer
	if err := encode(ctx, &file, scene, language); err != nil {
		return nil, err
	}
	return files.Seal(file.Bytes()), nil
}
