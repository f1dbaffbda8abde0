package picture

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/message"
	"github.com/tilefall/tilefall/internal/show/scene"
)

// SVG writes the scene as one sheet. Letters are outlines, so it looks the same
// whatever fonts the viewer has; screen readers get the words as labels.
func SVG(ctx context.Context, w io.Writer, scene scene.Scene, language message.Language) error {
	s, err := newStory(scene, language)
	if err != nil {
		return err
	}
	sheet := s.sheet()
	doc := svgDocument{ids: map[any]string{}}
	for _, it := range sheet.items {
		if err := ctx.Err(); err != nil {
			return err
		}
		doc.addItem(it)
	}
	// Shown at 4/5 of its units, in whole pixels, so that no sliver is left bare.
	width, height := math.Ceil(sheet.width/5), math.Ceil(sheet.height/5)
	_, err = fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%s" height="%s" viewBox="0 0 %s %s">
<title>%s</title>
<defs>
%s</defs>
<rect width="100%%" height="100%%" %s/>
%s</svg>
`, number(4*width), number(4*height), number(5*width), number(5*height),
		escapeXML(sheet.say(s.Headline...)), doc.defs.Bytes(), colorAttributes("fill", "fill-opacity", pageColor), doc.body.Bytes())
	return err
}

// An svgDocument defines each figure, glyph and gradient once.
type svgDocument struct {
	defs, body bytes.Buffer
	ids        map[any]string
}

// define returns the id of a key's definition. The first time, it adds the
// element with the attributes and content that body returns.
func (d *svgDocument) define(key any, element string, body func() string) string {
	if id, ok := d.ids[key]; ok {
		return id
	}
	rest := body()
	// Ids come from the content, so that several sheets can be inlined in one
	// page: where two ids collide, either definition will do.
	hash := fnv.New64a()
	io.WriteString(hash, rest)
	id := "t" + strconv.FormatUint(hash.Sum64()>>24, 36)
	if _, ok := d.ids[svgID(id)]; !ok {
		fmt.Fprintf(&d.defs, "<%s id=%q%s</%s>\n", element, id, rest, element)
	}
	d.ids[key], d.ids[svgID(id)] = id, id
	return id
}

type svgID string

func (d *svgDocument) addItem(it item) {
	if l, ok := it.figure.(label); ok {
		d.addLabel(l, it.at)
		return
	}
	id := d.define(it.figure, "g", func() string {
		content := ">"
		for _, s := range it.figure.shapes() {
			content += fmt.Sprintf(`<path %s d="%s"/>`, d.fill(s.fill), pathData(s.path))
		}
		return content
	})
	if it.scale == 1 {
		fmt.Fprintf(&d.body, `<use xlink:href="#%s" x="%s" y="%s"/>`+"\n", id, number(it.at.x), number(it.at.y))
	} else {
		fmt.Fprintf(&d.body, `<use xlink:href="#%s" %s/>`+"\n", id, transform(it.at, it.scale))
	}
}

func (d *svgDocument) addLabel(l label, at point) {
	fmt.Fprintf(&d.body, `<g role="img" aria-label="%s" %s %s>`, escapeXML(l.text), d.fill(flat(l.color)), transform(at, l.size/em))
	l.glyphs(func(key glyphKey, g glyph, x float64) {
		if len(g.outline) > 0 {
			id := d.define(key, "path", func() string { return fmt.Sprintf(` d="%s">`, pathData(g.outline)) })
			fmt.Fprintf(&d.body, `<use xlink:href="#%s" x="%s"/>`, id, number(x))
		}
	})
	d.body.WriteString("</g>\n")
}

func (d *svgDocument) fill(g gradient) string {
	if len(g) == 1 {
		return colorAttributes("fill", "fill-opacity", g[0].color)
	}
	top, bottom := g[0].y, g[len(g)-1].y
	content := fmt.Sprintf(` gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="%s" y2="%s">`, number(top), number(bottom))
	for _, s := range g {
		content += fmt.Sprintf(`<stop offset="%s%%" %s/>`, number(100*(s.y-top)/(bottom-top)), colorAttributes("stop-color", "stop-opacity", s.color))
	}
	return fmt.Sprintf(`fill="url(#%s)"`, d.define(content, "linearGradient", func() string { return content }))
}

func colorAttributes(colorName, opacityName string, c color.NRGBA) string {
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, colorName, c.R, c.G, c.B)
	if c.A < 255 {
		text += fmt.Sprintf(` %s="%s"`, opacityName, number(float64(c.A)/255))
	}
	return text
}

func transform(at point, scale float64) string {
	return fmt.Sprintf(`transform="translate(%s %s) scale(%.4g)"`, number(at.x), number(at.y), scale)
}

// pathData leaves contours open, since filling closes them.
func pathData(p path) string {
	var data strings.Builder
	for _, s := range p {
		separator := s.command
		for _, at := range s.points {
			fmt.Fprintf(&data, "%c%s %s", separator, number(at.x), number(at.y))
			separator = ' '
		}
	}
	return data.String()
}

func number(x float64) string {
	return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64)
}

func escapeXML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\u00a0", " ").Replace(text)
}
