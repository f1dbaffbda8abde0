package gotool

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestLicenseNames(t *testing.T) {
	root := fstest.MapFS{"LICENSE": {}, "README": {}, "license.go": {}, "other/COPYING": {}, "font/NOTICE.txt": {}, "font/gofont/gobold/data.go": {}}
	got, err := licenseNames(root, "golang.org/x/image", goFonts+"gobold")
	if want := []string{"font/NOTICE.txt", "LICENSE", "font/gofont/ttfs/README"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
	if _, err := licenseNames(fstest.MapFS{"a.go": {}}, "example.com/a", "example.com/a"); err == nil {
		t.Error("a module without a license was accepted")
	}
}
