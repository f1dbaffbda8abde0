package site

import (
	"context"
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

type chromium struct{ ctx context.Context }

var startChromium = sync.OnceValues(func() (context.Context, error) {
	path, err := findProgram("TILEFALL_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
	if err != nil {
		return nil, err
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it won't start as root otherwise
		chromedp.WindowSize(1280, 900),
	)...)
	browser, _ := chromedp.NewContext(allocator)
	atEnd = append(atEnd, func() {
		chromedp.Cancel(browser)
		stop()
	})
	return browser, chromedp.Do(browser)
})

func openChromium(t *testing.T) (driver, error) {
	if *useFirefox {
		t.Skip("this run is for Firefox")
	}
	browser, err := startChromium()
	if err != nil {
		return nil, err
	}
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	return chromium{ctx}, chromedp.Do(ctx)
}

func (c chromium) navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c chromium) evaluate(expression string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	return json.RawMessage(text), err
}

func (c chromium) click(x, y int) error {
	return chromedp.Do(c.ctx, chromedp.MouseClickXY(float64(x), float64(y)))
}
