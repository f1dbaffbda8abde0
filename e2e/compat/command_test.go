package compat

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// command starts in a folder of the test's own, in English, whoever runs the test.
func command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "LC_ALL=C", "TILEFALL_KERNEL=")
	return cmd
}

// askCommand runs a case among the files of testdata/files. If the case writes
// a file whose name starts with "out.", that file stands for its output.
func askCommand(t *testing.T, c golden) answer {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/files")))
	args := strings.Fields(c.Ask)
	cmd := command(dir, args...)
	cmd.Stdin = strings.NewReader(c.Input)
	output, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "out.") }); i >= 0 {
		output, _ = os.ReadFile(filepath.Join(dir, args[i]))
	}
	return answer{Status: cmd.ProcessState.ExitCode(), Output: string(output)}
}

func TestCommandsAnswerAsReleased(t *testing.T) {
	runGolden(t, "testdata/commands.jsonl", askCommand)
}

func TestCheckAnswersAsReleased(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs python3")
	}
	runGolden(t, "testdata/check.jsonl", askCommand)
}

func TestRoutesAnswerAsReleased(t *testing.T) {
	server := command(t.TempDir(), "serve", "--addr", "127.0.0.1:0")
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	defer server.Wait()
	defer server.Process.Kill()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)

	runGolden(t, "testdata/routes.jsonl", func(t *testing.T, c golden) answer {
		method, path, _ := strings.Cut(c.Ask, " /")
		request, err := http.NewRequest(method, strings.TrimSpace(address)+path, strings.NewReader(c.Input))
		must(t, err)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(t, err)
		mediaType, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";")
		return answer{response.StatusCode, mediaType, string(body)}
	})
}
