//go:build e2e

package page

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// faulty returns one of the checker's right programs, with a fault put in.
func faulty(t *testing.T, name, right, wrong string) string {
	source := readFile(t, "../check/testdata/right/"+name)
	if !strings.Contains(source, right) {
		t.Fatalf("%s lacks %q", name, right)
	}
	return strings.Replace(source, right, wrong, 1)
}

func (p *tab) checkProgram(name, source string, parts ...string) {
	p.Helper()
	p.openProgram(name, source)
	p.push("check")
	p.await(`$('.outcome :is(.report, .problem)') !== null`, "true")
	defer func(patience time.Duration) { p.patience = patience }(p.patience)
	p.patience = time.Second
	for _, part := range parts {
		p.wantPart(".outcome", part)
	}
}

// playReplay expects a replay that starts at a wrong step in a line, and walks it.
func (p *tab) playReplay(line string) {
	p.Helper()
	const slide = `{ const slider = $('.replay input'); slider.value = 0; slider.dispatchEvent(new Event('input')); }`
	for range 2 {
		p.wantText(".replay-caption", "First wrong step")
		p.wantPart(".replay .current.blamed", line)
		p.await(`$('.replay .marked') !== null`, "true")
		p.run(slide)
		p.wantText(".replay-caption", "The board as it was read")
		p.run(`$('.replay [name=back]').click(); $('.replay [name=next]').click()`)
		p.wantPart(".replay-caption", "Change 1 of")
		p.run(`$('.replay [name=wrong]').click()`)
	}
}

func TestTheReplayOfAScript(t *testing.T) {
	p := open(t, staticSite, phone, "#/check")
	p.patience = longPatience
	p.checkProgram("a.py", faulty(t, "puyo.py", "sorted(popped, reverse=True)", "popped"), "puyo/pull-down", "moved the wrong puyo down")
	p.playReplay("field[r][x] =")
	p.run(`$('.replay').scrollIntoView()`)
	p.inspect("replay")
	p.checkProgram("a.js", faulty(t, "candy.js", "(r + 1 < n)", "(r + 2 < n)"), "was never tried")
	p.playReplay("r + 2 < n")
}

func TestCAndCPlusPlus(t *testing.T) {
	if *browserName == "webkit" {
		t.Skip("it takes about a minute for each program")
	}
	inEveryBrowser(t, func(p *tab) {
		p.patience = 3 * longPatience
		p.arrive("#/check")
		p.awaitOffline()
		if asked := p.host.asked("clang"); len(asked) > 0 {
			p.Errorf("before its first use, the page asked for %v", asked)
		}
		p.wantPart("body", "Check")
		p.run(`window.stages = new Set(); new MutationObserver(() => stages.add($('.stage-name')?.innerText)).observe(document.body, { subtree: true, childList: true, characterData: true })`)
		p.checkProgram("a.c", faulty(t, "puyo.c", "x < 6; x++", "x < 5; x++"), "WA", "Clang", "still in the air")
		p.playReplay("f[to--][x]")
		p.await(`[...stages].some((stage) => /once: \d+ of 2\d MB/.test(stage))`, "true")
		if notices := get[string](p, `fetch('THIRD-PARTY-NOTICES.txt').then((file) => file.text())`); !strings.Contains(notices, "LLVM Exceptions") || !strings.Contains(notices, "END OF TERMS AND CONDITIONS") {
			p.Errorf("the notices lack LLVM's license")
		}

		p.host.Close()
		p.arrive("#/check")
		p.checkProgram("a.cpp", readFile(t, "../check/testdata/right/candy.cpp"), "AC (accepted)")
		p.checkProgram("b.c", faulty(t, "puyo.c", "chain++;", "chain++"), "CE (compile error)", "b.c:51:")
		p.checkProgram("c.c", faulty(t, "puyo.c", "chain++;", "for (;;);"), "TLE")
		p.checkProgram("d.c", faulty(t, "puyo.c", "|| x >= 6", ""), "No verdict", "in line 28")
		p.checkProgram("e.c", faulty(t, "puyo.c", "int chain = 0;", "int chain;"), "No verdict", "never given a value")
		p.checkProgram("3085.cpp", "int main(int n, char **) { int a[n] = {0}; }", "No verdict", "judge's GCC")
	})
}

func TestJavaGoesByTheCommand(t *testing.T) {
	source, dir := faulty(t, "Main.java", "pass < 12", "pass < 2")+"// </script><b>\n", t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "Main.java"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	report := filepath.Join(dir, "report.html")
	if output, _ := exec.Command("go", "run", "../../cmd/tilefall", "check", "--lang", "en", "--trace-time", "1h", filepath.Join(dir, "Main.java"), "--html", report).CombinedOutput(); !strings.Contains(string(output), "wrote the report") {
		t.Fatalf("%s", output)
	}
	p := open(t, staticSite, phone, "#/check")
	p.openProgram("Main.java", source)
	p.pick("[name=system]", "windows")
	p.wantText(".command pre", `.\tilefall check Main.java --html report.html`)
	p.wantPart(".command", "windows_amd64.zip")
	p.run(`$('.command').scrollIntoView()`)
	p.inspect("java")

	p.drop("report.html", readFile(t, report))
	p.playReplay("field[r][c] = field")
	p.wantText(".outdated", "(hidden)")
	p.reload()
	p.await(code, source)
	p.wantPart(".report", "still in the air")

	// The file is a page of its own too.
	p.post("/url", object{"url": "file://" + filepath.ToSlash(report)})
	p.playReplay("field[r][c] = field")
	p.wantPart(".replay-source", "</script><b>")
	p.resize(1100, 900)
	p.run(`$('.replay').scrollIntoView({ block: 'center' })`)
	p.screenshot("saved-report")
}
