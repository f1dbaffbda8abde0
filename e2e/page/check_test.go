//go:build e2e

package page

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// drop drops a file on the page.
func (p *tab) drop(name, text string) {
	p.Helper()
	p.run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));`, literal(text), name))
	p.await("$('#solution').open && $('#solution-source').value", text)
}

func TestAWrongPythonSolutionGetsItsBoard(t *testing.T) {
	source := readFile(t, "../compat/testdata/files/no-swap.py")
	inEveryBrowser(t, func(p *tab) {
		p.patience = longPatience
		p.arrive(threeChain)
		p.awaitOffline()
		if asked := p.host.asked("pyodide"); len(asked) > 0 {
			p.Errorf("before its first use, the page asked for %v", asked)
		}
		p.drop("my try.py", source)
		p.click("#solution-check")
		p.wantPart("#solution", "WA (wrong answer)")
		p.wantPart("#solution-report", "candy/no-swap")
		p.wantText("#solution-command", `tilefall check candy "my try.py"`)
		p.await("$('#solution-report img').naturalWidth > 0", "true")
		p.click("#solution-to-editor")
		p.await("location.hash", smallCandy)
		p.wantText("#best-length", "3")

		p.host.Close()
		p.arrive("")
		p.click("#open-solution")
		p.await("$('#solution-source').value", source)
		p.pick("#solution-source", "print(")
		p.click("#solution-check")
		p.wantPart("#solution-report", "CE (compile error)")
	})
}

func TestJavaScriptVerdicts(t *testing.T) {
	right := readFile(t, "../check/testdata/right/puyo.js")
	needChromium(t)
	p := newTab(t, offlineSite, device{})
	p.patience = longPatience
	p.arrive("")
	check := func(name, source string, parts ...string) {
		t.Helper()
		p.drop(name, source)
		p.wantText("#solution-report", "") // the last verdict was on other code
		p.click("#solution-check")
		for _, part := range parts {
			p.wantPart("#solution", part)
		}
	}
	check("main.js", right, "AC (accepted)", "500 cases", "tilefall check puyo main.js")
	check("11559.js", "console.log('<b>3</b>')", "WA", "<b>3</b>")
	check("11559.js", "for (;;);", "TLE", "never ends")
	check("11559.js", "require('vm').runInThisContext('1')", `the module "vm"`)
	check("3085.js", strings.TrimSpace(`
		const rows = require('fs').readFileSync('input.txt', 'utf8').trim().split('\n').slice(1).map((row) => [...row]), n = rows.length;
		while (n > 40);
		const run = (line) => Math.max(...line.join('').match(/(.)\1*/g).map((part) => part.length));
		const through = (y, x) => Math.max(run(rows[y]), run(rows.map((row) => row[x])));
		let best = 0;
		for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) for (const [v, u] of [[y + 1, x], [y, x + 1]]) {
			if (v === n || u === n) continue;
			const swap = () => [rows[y][x], rows[v][u]] = [rows[v][u], rows[y][x]];
			best = Math.max(best, through(y, x));
			swap();
			best = Math.max(best, through(y, x), through(v, u));
			swap();
		}
		console.log(best);`), "AC (accepted)", "did not finish a", "input.txt")

	p.drop("11559.js", "for (;;) {}")
	p.click("#solution-check")
	p.await("$('iframe') !== null", "true")
	p.run("$('#solution-check').click()")
	p.await("$('iframe')", "null")

	p.pick("#solution-source", "#include <bits/stdc++.h>\nint main() {}")
	p.run("$('#solution-language').value = 'cpp'; $('#solution-language').dispatchEvent(new Event('change'))")
	p.wantText("#solution-check", "(hidden)")
	p.wantText("#solution-command", "tilefall check solution.cpp")
}
