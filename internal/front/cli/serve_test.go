package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// startServe runs the real command, and returns the address that it printed.
func startServe(t *testing.T, args ...string) (*exec.Cmd, string) {
	t.Helper()
	cmd := exec.Command("tilefall", append([]string{"serve"}, args...)...) // TestMain puts it on PATH
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	cmd.Stderr = new(bytes.Buffer)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	address, _ := bufio.NewReader(out).ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("serve printed %q, want a loopback address", address)
	}
	return cmd, strings.TrimSpace(address)
}

func postRoute(t *testing.T, address, route, body string) []byte {
	t.Helper()
	response, err := http.Post(address+"api/v1/"+route, "text/plain", strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: status %d, %s (error: %v)", route, response.StatusCode, answer, err)
	}
	return answer
}

func commandOutput(t *testing.T, stdin string, args ...string) []byte {
	t.Helper()
	var out, errs bytes.Buffer
	if code := newSession(strings.NewReader(stdin), &out, &errs).run(args); code > 1 {
		t.Fatalf("%v: exit code %d, %s", args, code, &errs)
	}
	return out.Bytes()
}

func TestRoutesAnswerAsTheCommandDoes(t *testing.T) {
	const (
		board  = "예제 입력 1\r\n5\r\nYCPZY\r\nCYZZP\r\nCCPPP\r\nYCYZC\r\nCPPZZ\r\n"
		tsu    = "R...../....../RRR#.B"
		puzzle = "..R.../....../.RRB..\npairs: RB@32 (0,1,0,0,0,1) BB RR\ngoal: chain>=1&clear:R"
		link   = "https://ishikawapuyo.net/simu/pn.html?802802802_o1q1__a02"
	)
	judge := strings.Repeat("......\n", 8) + ".Y....\n.YG...\nRRYG..\nRRYGG.\n"
	_, address := startServe(t, "--addr", "127.0.0.1:0")

	for _, c := range []struct{ route, command, input string }{
		{"candy", "candy --json", board},
		{"candy?rules=region", "candy --json --rules region", board},
		{"candy", "candy --json", "CC/CC"},
		{"puyo", "puyo --json", judge},
		{"puyo?rules=tsu", "puyo --json --rules tsu", tsu},
		{"puyo", "puyo --json", puzzle},
		{"puyo", "puyo --json", link},
		{"solve", "solve - --json", puzzle},
		{"solve", "solve - --json", link},
		{"solve?limit=2", "solve - --json --limit 2", link},
		{"solve", "solve - --json", "pairs: RG\ngoal: chain=1"},
	} {
		got, want := postRoute(t, address, c.route, c.input), commandOutput(t, c.input, strings.Fields(c.command)...)
		if !bytes.Equal(got, want) {
			t.Errorf("%s on %q\n got %s\nwant %s", c.route, c.input, got, want)
		}
	}

	for _, c := range []struct{ game, format, input string }{{"candy", "png", board}, {"candy", "gif", board}, {"puyo", "svg", judge}, {"puyo", "svg", puzzle}} {
		file := filepath.Join(t.TempDir(), "picture."+c.format)
		commandOutput(t, c.input, "render", c.game, "-o", file)
		if want, _ := os.ReadFile(file); !bytes.Equal(postRoute(t, address, "render/"+c.game+"?format="+c.format, c.input), want) {
			t.Errorf("the %s of %q differs from the command's", c.format, c.input)
		}
	}

	for _, format := range []string{"text", "ishikawa", "puyop", "puyonexus", "pon2"} {
		var got struct{ Text string }
		json.Unmarshal(postRoute(t, address, "convert?to="+format, puzzle), &got)
		if want := string(commandOutput(t, puzzle, "convert", "-", "--to", format)); strings.TrimSpace(got.Text) != strings.TrimSpace(want) {
			t.Errorf("converted to %s\n got %s\nwant %s", format, got.Text, want)
		}
	}

	var made struct{ Board, Field []string }
	json.Unmarshal(postRoute(t, address, "gen/candy?rows=6&seed=7", ""), &made)
	json.Unmarshal(postRoute(t, address, "gen/puyo?chains=5", ""), &made)
	want := slices.Concat(commandOutput(t, "", "gen", "candy", "--size", "6", "--seed", "7"), commandOutput(t, "", "gen", "puyo", "--chains", "5"))
	if got := slices.Concat([]string{"6"}, made.Board, made.Field); !slices.Equal(got, strings.Fields(string(want))) {
		t.Errorf("generated %v, want\n%s", got, want)
	}
}

func TestServeStopsCleanlyOnASignal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send these signals")
	}
	for _, stop := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		if signal.Ignored(stop) {
			t.Logf("%v is ignored here, as in a background job, and so it is in the server", stop)
			continue
		}
		cmd, address := startServe(t, "--addr", "127.0.0.1:0")
		postRoute(t, address, "candy", "CP")
		cmd.Process.Signal(stop)
		if err := cmd.Wait(); err != nil || cmd.Stderr.(*bytes.Buffer).Len() > 0 {
			t.Errorf("after %v: %v, and on stderr %q", stop, err, cmd.Stderr)
		}
	}
}

func TestThePrintedAddressCanBeOpened(t *testing.T) {
	for _, c := range []struct{ host, bound, want string }{
		{"", "::", "http://127.0.0.1:80/"},
		{"0.0.0.0", "0.0.0.0", "http://127.0.0.1:80/"},
		{"::1", "::1", "http://[::1]:80/"},
		{"localhost", "127.0.0.1", "http://localhost:80/"},
	} {
		if got := pageAddress(c.host, &net.TCPAddr{IP: net.ParseIP(c.bound), Port: 80}); got != c.want {
			t.Errorf("host %q: got %s, want %s", c.host, got, c.want)
		}
	}
}

func TestListening(t *testing.T) {
	if host, _, _ := net.SplitHostPort(defaultAddress); !net.ParseIP(host).IsLoopback() {
		t.Errorf("the default address %s is not loopback", defaultAddress)
	}
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()

	var errs bytes.Buffer
	other, err := newSession(nil, io.Discard, &errs).listen(taken.Addr().String(), true)
	if err != nil {
		t.Fatal(err)
	}
	other.Close()
	if !other.Addr().(*net.TCPAddr).IP.IsLoopback() || !strings.Contains(errs.String(), "another port") {
		t.Errorf("fell back to %v, and said %q", other.Addr(), &errs)
	}

	for address, want := range map[string]string{taken.Addr().String(): "cannot listen on", "3085": "HOST:PORT", "127.0.0.1:99999": "HOST:PORT"} {
		errs.Reset()
		if code := newSession(nil, io.Discard, &errs).run([]string{"serve", "--addr", address}); code != 2 || !strings.Contains(errs.String(), want) {
			t.Errorf("--addr %s: exit code %d, %q", address, code, &errs)
		}
	}
}
