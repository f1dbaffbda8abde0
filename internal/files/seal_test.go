package files

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"testing"
)

func TestOnlyAnUneditedSealIsKnown(t *testing.T) {
	var asPNG, asGIF bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 9, 9))
	png.Encode(&asPNG, picture)
	gif.Encode(&asGIF, picture, nil)
	for _, plain := range [][]byte{asPNG.Bytes(), asGIF.Bytes(), []byte("<svg/>\n")} {
		sealed := Seal(plain)
		if !IsSealed(sealed) || IsSealed(plain) || IsSealed(append(sealed, '\n')) {
			t.Errorf("%.4q: the seal is not told apart", plain)
		}
		for i := range sealed {
			edited := bytes.Clone(sealed)
			if edited[i]++; IsSealed(edited) || IsSealed(sealed[:i]) {
				t.Errorf("%.4q is still sealed after a change at %d", plain, i)
			}
		}
	}
	if _, err := png.Decode(bytes.NewReader(Seal(asPNG.Bytes()))); err != nil {
		t.Error(err)
	}
	if _, err := gif.DecodeAll(bytes.NewReader(Seal(asGIF.Bytes()))); err != nil {
		t.Error(err)
	}
}
