//go:build e2e

package page

import (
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

// code is an expression for the program on show, as it is saved.
const code = `(await load('core/shelf.js')).find(history.state?.id)?.data.source`

func (p *tab) openProgram(name, source string) {
	p.Helper()
	p.drop(name, source)
	p.await(code, source)
	p.await(`$('.cm-editor') !== null`, "true")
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
		p.openProgram("my try.py", source)
		p.push("check")
		p.wantPart(".outcome", "WA (wrong answer)")
		p.wantPart(".report", "candy/no-swap")
		p.wantText(".command pre", `tilefall check candy "my try.py"`)
		p.await("$('.report img').naturalWidth > 0", "true")
		p.click(".open-board")
		p.wantAddress(smallCandy)
		p.wantText(bestLength, "3")
		p.back()
		p.wantPart(".report", "WA")

		p.host.Close()
		p.arrive("#/check")
		p.await(code, source)
		p.click(".cm-content")
		p.press("(")
		p.run(`window.stages = new Set(); new MutationObserver(() => stages.add($('.stage-name')?.innerText)).observe($('.outcome'), { subtree: true, childList: true, characterData: true })`)
		p.push("check")
		p.wantPart(".report", "CE (compile error)")
		p.await(`[...stages].filter((stage) => /Python|Running/.test(stage))`, "Starting Python…,Running your program…") // and no download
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
		p.openProgram(name, source)
		p.wantText(".report", "(hidden)") // the last verdict was on another program
		p.push("check")
		for _, part := range parts {
			p.wantPart(".outcome", part)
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

	p.openProgram("11559.js", "for (;;) {}")
	// The page itself stops the run as it begins, however slow the test is to look.
	p.await("$('iframe')", "null")
	p.run(`new MutationObserver((_, observer) => {
		if ($('iframe')) window.stopped = [observer.disconnect(), $('[name=check]').click()];
	}).observe(document.body, { subtree: true, childList: true })`)
	p.push("check")
	p.await("window.stopped && $('iframe')", "null")
	p.wantText(".report", "(hidden)")

	p.pick("[name=language]", "kt")
	p.wantText(button("check"), "(hidden)")
	p.wantText(".command pre", "./tilefall check solution.kt --html report.html")
	p.wantPart(".command", "go install")
}

func TestAPasteNeverDestroysTheProgram(t *testing.T) {
	const python, kotlin = "n = int(input())\nprint(n)\n", "fun main() { println(readLine()) }\n"
	onEachDevice(t, sample, func(p *tab) {
		p.paste(python)
		p.wantPart(".command pre", "tilefall check solution.py")
		p.await(`$('.cm-gutters')?.innerText.includes('3')`, "true")
		if get[bool](p, `load('transport.js').then(({ remote }) => remote)`) {
			p.wantText(button("check"), "(hidden)")
			p.wantPart(".command", "runs nobody’s program")
		} else {
			p.wantInView(button("check"))
		}
		p.pick("[name=problem]", "puyo")

		p.paste("x = 1\n") // with the focus outside the editor
		p.await(code, "x = 1\n"+python)
		p.press("z", control)
		p.await(code, python)

		p.paste(kotlin) // a whole program
		p.wantPart(".command pre", "tilefall check puyo solution.kt")
		p.back()
		p.reload()
		p.await(code, python)
		p.await(`$('[name=problem]').value`, "puyo")
		p.await(`load('screens/check/source.js').then(({ commandFor }) => commandFor('puyo', "-it's $HOME.py"))`, `tilefall check puyo './-it'\''s $HOME.py'`)
	})
}

func TestMendingFromAReport(t *testing.T) {
	p := open(t, staticSite, desktop, "#/check")
	p.patience = longPatience
	p.click(".cm-content")
	p.press("console.log(1);" + enter + "if (1) {" + enter + "1;" + enter + "}" + enter + tabKey + "// ")
	p.devTools("Input.imeSetComposition", object{"text": "하", "selectionStart": 1, "selectionEnd": 1})
	p.devTools("Input.insertText", object{"text": "한글"})
	p.await(code+".replace(/^ +/gm, '>')", "console.log(1);\nif (1) {\n>1;\n}\n>// 한글")
	p.pick("[name=problem]", "puyo")
	p.press(enter, control)
	p.wantPart(".report", "WA")
	p.wantText(".outdated", "(hidden)")

	p.press("!")
	p.wantPart(".outdated", "Out of date")
	p.wantPart(".report", "WA")
	p.press(backspace)
	p.wantText(".outdated", "(hidden)")
	p.press(escape + tabKey)
	p.await(`document.activeElement.name`, "check")
}
