//go:build e2e

package page

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"
)

var browserName = flag.String("browser", "chromium", "chromium, firefox or webkit")

type object = map[string]any

// browsers gives each one's driver, and the capabilities to ask it for. None may look up a name: the page needs no network.
var browsers = map[string]struct {
	driver       string
	capabilities object
}{
	"chromium": {"chromedriver", object{"goog:chromeOptions": object{"args": chromiumFlags()}}},
	"firefox": {"geckodriver", object{"moz:firefoxOptions": object{"args": []string{"-headless"}, "prefs": object{
		"intl.accept_languages": "en", "network.dns.disabled": true, "network.trr.mode": 5, "ui.prefersReducedMotion": 1,
	}}}},
	"webkit": {"WebKitWebDriver", object{"acceptInsecureCerts": true}},
}

func chromiumFlags() []string {
	flags := []string{
		"headless", "disable-gpu", "disable-quic", "disable-component-update", "disable-dev-shm-usage",
		"host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		// Each window would otherwise start renderers for an address bar that nobody sees.
		"disable-features=Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "no-sandbox") // it won't start as root otherwise
	}
	return flags
}

// A session is the address of a browser under WebDriver's control.
type session string

var quit = func() {}

func TestMain(m *testing.M) {
	m.Run()
	quit()
}

var sharedSession = sync.OnceValues(func() (session, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	address := listener.Addr().(*net.TCPAddr)
	listener.Close()
	browser := browsers[*browserName]
	driver := exec.Command(browser.driver, fmt.Sprint("--port=", address.Port))
	if err := driver.Start(); err != nil {
		return "", err
	}
	s := session("http://" + address.String())
	quit = func() {
		s.call("DELETE", "", nil, nil)
		driver.Process.Kill()
		driver.Wait()
	}
	for deadline := time.Now().Add(longPatience); s.call("GET", "/status", nil, nil) != nil && time.Now().Before(deadline); {
		time.Sleep(50 * time.Millisecond)
	}
	var started struct{ SessionID string }
	err = s.call("POST", "/session", object{"capabilities": object{"alwaysMatch": browser.capabilities}}, &started)
	s += session("/session/" + started.SessionID)
	return s, err
})

// call sends one command, and reads its value into result.
func (s session) call(method, path string, parameters object, result any) error {
	var body []byte
	if method == "POST" {
		body = literal(choose(parameters == nil, object{}, parameters))
	}
	request, err := http.NewRequest(method, string(s)+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * longPatience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var failure struct{ Error, Message string }
	if response.StatusCode != http.StatusOK {
		result = &failure
	}
	if err := json.NewDecoder(response.Body).Decode(&struct{ Value any }{result}); err != nil || failure.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", failure.Error, failure.Message)
}

// literal writes a value in JavaScript.
func literal(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
