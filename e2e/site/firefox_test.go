package site

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// firefox speaks Marionette, which is built into Firefox, so no driver need be
// installed. A message is its length, a colon, and JSON.
type firefox struct {
	net.Conn
	replies *bufio.Reader
}

// With no name lookups, Firefox can reach only the tests' own servers.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("intl.accept_languages", "en");
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
`

var startFirefox = sync.OnceValues(func() (*firefox, error) {
	path, err := findProgram("TILEFALL_FIREFOX", "firefox-esr", "firefox")
	if err != nil {
		return nil, err
	}
	profile, err := os.MkdirTemp("", "tilefall-firefox-")
	if err != nil {
		return nil, err
	}
	process := exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	if err := errors.Join(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o666), process.Start()); err != nil {
		return nil, err
	}
	f := &firefox{}
	atEnd = append(atEnd, func() {
		if f.Conn == nil || f.call("Marionette:Quit", object{}, nil) != nil {
			process.Process.Kill()
		}
		process.Wait()
		os.RemoveAll(profile)
	})
	for deadline := time.Now().Add(patience); f.Conn == nil; time.Sleep(50 * time.Millisecond) {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.Conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		if time.Now().After(deadline) {
			return nil, errors.Join(errors.New("Firefox did not start"), err)
		}
	}
	f.replies = bufio.NewReader(f.Conn)
	return f, errors.Join(f.read(new(any)), // its greeting
		f.call("WebDriver:NewSession", object{"timeouts": object{"script": patience.Milliseconds()}}, nil),
		f.call("WebDriver:SetWindowRect", object{"width": 1280, "height": 900}, nil))
})

func openFirefox(t *testing.T) (driver, error) {
	f, err := startFirefox()
	if err == nil {
		t.Cleanup(func() { f.navigate("about:blank") })
	}
	return f, err
}

type object = map[string]any

func (f *firefox) read(into any) error {
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return err
	}
	data := make([]byte, length)
	if _, err := io.ReadFull(f.replies, data); err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func (f *firefox) call(command string, parameters object, result any) error {
	request, err := json.Marshal([]any{0, 1, command, parameters})
	if err != nil {
		return err
	}
	f.SetDeadline(time.Now().Add(2 * patience))
	if _, err := fmt.Fprintf(f, "%d:%s", len(request), request); err != nil {
		return err
	}
	var failure struct{ Message string }
	if err := f.read(&[]any{nil, nil, &failure, result}); err != nil || failure.Message == "" {
		return err
	}
	return errors.New(failure.Message)
}

func (f *firefox) navigate(address string) error {
	return f.call("WebDriver:Navigate", object{"url": address}, nil)
}

func (f *firefox) evaluate(expression string) (json.RawMessage, error) {
	var result struct{ Value string }
	// Only the page's own eval imports the modules that the page has.
	err := f.call("WebDriver:ExecuteScript", object{"script": "return window.eval(arguments[0])", "args": []string{expression}}, &result)
	return json.RawMessage(result.Value), err
}

func (f *firefox) click(x, y int) error {
	return f.call("WebDriver:PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}}, nil)
}
