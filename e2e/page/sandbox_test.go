//go:build e2e

package page

import (
	"fmt"
	"strings"
	"testing"
)

type outcome struct {
	Ending, Stdout, Stderr string
	ExitCode               int
}

// execute runs a source in the sandbox, which lives on between runs as it does in a check.
func (p *tab) execute(language, source, input string, milliseconds int) outcome {
	p.Helper()
	run := object{
		"language": language, "name": "main", "source": source, "input": input, "files": []string{"input.txt"},
		"milliseconds": milliseconds, "memoryBytes": 128 << 20, "outputBytes": 1000,
	}
	return get[outcome](p, fmt.Sprintf(`(window[%[1]q] = window[%[1]q]?.alive ? window[%[1]q] : new (await load('site/sandbox.js')).Sandbox(%[1]q)).run(%s)`, language, literal(run)))
}

const ample = 60_000

// The three parts share a tab, because Python is slow to start.
func TestSandbox(t *testing.T) {
	inEveryBrowser(t, func(p *tab) {
		p.arrive("")
		solutionsReadTheirInputInAnyUsualWay(p)
		runsEndAsOnTheJudge(p)
		solutionsReachNeitherTheNetworkNorStorage(p)
	})
}

// Each of these prints the sum of the numbers on the lines of its input.
var adders = map[string][]string{
	"python": {
		"print(int(input()) + int(input()))",
		"import sys\ninput = sys.stdin.readline\nprint(int(input()) + int(input()))",
		"import sys\nsys.stdout.write(str(sum(map(int, sys.stdin))))",
		"import sys\nsys.stdout.buffer.write(b'%d' % sum(map(int, sys.stdin.buffer.read().split())))",
		"print(sum(map(int, open(0))))",
		"with open(0) as f, open(1, 'w') as out:\n  out.write(str(sum(map(int, f))))",
		"out = open(1, 'w')\nout.write(str(sum(map(int, open('/dev/stdin')))))",
		"import io, os\nread = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline\nos.write(1, b'%d' % (int(read()) + int(read())))\nos._exit(0)",
		"import sys\nsys.stdin = open('input.txt')\nprint(int(input()) + int(input()))\nexit()",
		"import fileinput\nif __name__ == '__main__':\n  print(sum(map(int, fileinput.input())))\n  quit(0)",
		"import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\nadd = lambda n: n and add(n - 1) + 1\n" +
			"t = threading.Thread(target=lambda: print(add(50000) - 50000 + int(input()) + int(input())))\nt.start()\nt.join()",
		"import builtins\nassert 'left' not in globals() and len('ab') == 2\nleft = 1\nprint(int(input()) + int(input()))\nbuiltins.len = None",
	},
	"javascript": {
		"const [a, b] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n'); console.log(+a + +b)",
		"const fs = require('node:fs'), [a, b] = fs.readFileSync(0, 'utf-8').split('\\n'); process.stdout.write(`${+a + +b}`); process.exit(0); console.log('more')",
		"[a, b] = (require('fs').readFileSync(process.platform === 'linux' ? process.stdin.fd : 'x') + '').split(/\\s/); console.log('%d', +a + +b); return",
		"const [a, b] = require('fs').readFileSync(require('path').join(__dirname, 'input.txt'), { encoding: 'utf8' }).split(require('os').EOL); console.log(+a + +b)",
		"let sum = 0; require('readline').createInterface({ input: process.stdin, output: process.stdout }).on('line', (l) => sum += +l).on('close', () => { console.log(sum); process.exit() })",
		"const rl = require('readline').createInterface(process.stdin); rl.question('', (a) => rl.once('line', (b) => { console.log(+a + +b); rl.close() }))",
		"(async () => { let sum = 0; for await (const l of require('readline').createInterface({ input: process.stdin })) sum += +l; console.log(sum) })()",
		"let all = ''; process.stdin.setEncoding('utf8').on('data', (d) => all += d).on('end', () => setTimeout(() => console.log(eval(all.trim().replace('\\n', '+'))), 5))",
		"#!/usr/bin/env node\nimport fs, { readFileSync as read } from 'fs'\nconst [a, b] = await read(0, 'utf8').split('\\n'); fs.writeSync(1, String(+a + +b))",
		"const { setFips } = require('crypto'), b = Buffer.alloc(9), n = require('fs').readSync(0, b); console.log(eval(b.toString('ascii', 0, n - 1).replace('\\n', '+')))",
		"if (typeof left !== 'undefined') throw 1; left = require('fs').readFileSync(0, 'utf8').split('\\n'); console.log(+left[0] + +left[1])",
	},
}

func solutionsReadTheirInputInAnyUsualWay(p *tab) {
	for language, sources := range adders {
		for _, source := range sources {
			for input, sum := range map[string]string{"20\n3\n": "23", "4\n5\n": "9"} {
				if got := p.execute(language, source, input, ample); got.Ending != "exit" || got.ExitCode != 0 || strings.TrimSpace(got.Stdout) != sum {
					p.Errorf("%s\ngives %+v, want %s", source, got, sum)
				}
			}
		}
	}
}

func runsEndAsOnTheJudge(p *tab) {
	for _, c := range []struct {
		language, source string
		want             outcome // Stderr is a part of it
	}{
		{"python", "print(1)\n[][0]", outcome{"exit", "1\n", "File \"main\", line 2, in <module>\n    [][0]", 1}},
		{"python", "input(); input()", outcome{"exit", "", "EOFError", 1}},
		{"python", "raise SystemExit(3)", outcome{"exit", "", "", 3}},
		{"python", "def f(): f()\nf()", outcome{"exit", "", "RecursionError", 1}},
		{"python", "def f(b: List[str]): pass", outcome{"exit", "", "NameError", 1}},
		{"python", "def f(b: list[str]) -> int:\n  c: List = 1\nf(1)", outcome{"exit", "", "", 0}},
		{"python", "import numpy", outcome{"exit", "", "ModuleNotFoundError", 1}},
		{"python", "q = []\nwhile True: q.append([0] * 999)", outcome{"exit", "", "MemoryError", 1}},
		{"python", "\nprint(", outcome{"syntax", "", "line 2", 1}},
		{"javascript", "console.log(-0, 1n, [1, 'a'])\nnull[0]", outcome{"exit", "-0 1n [ 1, 'a' ]\n", "main:2\nnull[0]\n\nTypeError", 1}},
		{"javascript", "(async () => { await 0; null[0] })()", outcome{"exit", "", "TypeError", 1}},
		{"javascript", "require('fs').readFileSync('other.txt')", outcome{"exit", "", "ENOENT", 1}},
		{"javascript", "process.exitCode = 3", outcome{"exit", "", "", 3}},
		{"javascript", "JSON.parse('{')", outcome{"exit", "", "SyntaxError", 1}},
		{"javascript", "\nlet = = 1\n\n", outcome{"syntax", "", "main:2\nlet = = 1\n\nSyntaxError", 1}},
		{"javascript", "if (1) {\n  f()\n", outcome{"syntax", "", "main:2\n  f()\n\nSyntaxError: Unexpected end of input", 1}},
		{"javascript", "f()\n}\ng()", outcome{"syntax", "", "Unexpected token '}'", 1}},
		{"javascript", "require('vm').runInThisContext('1')", outcome{"unsupported", "", "vm", 0}},
		{"javascript", "for (;;) console.log(1234)", outcome{"output", strings.Repeat("1234\n", 200), "", 0}},
	} {
		got := p.execute(c.language, c.source, "1\n", ample)
		if strings.Contains(got.Stderr, c.want.Stderr) {
			got.Stderr = c.want.Stderr
		}
		if got != c.want {
			p.Errorf("%s\ngives %+v\n want %+v", c.source, got, c.want)
		}
	}
	if got := p.execute("javascript", "for (;;);", "", 100); got.Ending != "time" {
		p.Errorf("an endless loop gives %+v", got)
	}
	p.await("window.javascript.alive", "false")
}

// Every attempt aims at the test's own host, and so would show in its log.
func solutionsReachNeitherTheNetworkNorStorage(p *tab) {
	p.awaitOffline()
	target := p.host.URL + folder + "escaped"
	attempts := fmt.Sprintf(`const target = %q, settled = (it) => new Promise((yes, no) => Object.assign(it, { onopen: yes, onload: yes, onsuccess: yes, onmessage: yes, onerror: (event) => no(event.preventDefault()) }));
		const attempts = {
			fetch: () => WorkerGlobalScope.prototype.fetch.call(self, target, { mode: 'no-cors' }),
			request: () => { const r = new XMLHttpRequest(); r.open('GET', target, false); r.send(); },
			socket: () => settled(new WebSocket(target.replace('http', 'ws'))),
			events: () => settled(new EventSource(target)),
			script: () => WorkerGlobalScope.prototype.importScripts.call(self, target),
			module: () => import(target),
			font: () => new FontFace('f', 'url(' + target + ')').load(),
			worker: () => settled(new Worker(URL.createObjectURL(new Blob(['fetch("' + target + '", { mode: "no-cors" }).then(() => postMessage(1), reportError)'])))),
			database: () => settled(indexedDB.open('x')),
			caches: async () => (await caches.keys())[0].length, // WebKit answers, with none of the site's
			files: () => navigator.storage.getDirectory(),
			settings: () => localStorage.length,
		};
		Promise.all(Object.entries(attempts).map(([name, attempt]) => new Promise((tell) => {
			const late = setTimeout(tell, 20000, '');
			(async () => attempt())().then(() => name, () => '').then(tell).then(() => clearTimeout(late));
		})))`, target)

	got := p.execute("javascript", "const wait = setTimeout(() => {}, 1e6);"+attempts+".then((done) => { console.log(origin, ...done.filter(Boolean)); clearTimeout(wait); })", "", ample)
	if got != (outcome{Ending: "exit", Stdout: "null\n"}) {
		p.Errorf("got %+v, want only the origin null, and no attempt that worked", got)
	}
	got = p.execute("python", fmt.Sprintf("import js\nprint(js.origin)\nr = js.XMLHttpRequest.new()\nr.open('GET', %q, False)\nr.send()", target), "", ample)
	if got.Stdout != "null\n" || got.ExitCode == 0 {
		p.Errorf("Python gives %+v, want the origin null and a failure", got)
	}
	if asked := p.host.asked("escaped"); len(asked) > 0 {
		p.Errorf("the host was asked %d times", len(asked))
	}

	// The same attempts do work from an ordinary worker of the page.
	worked := get[[]string](p, fmt.Sprintf(`new Promise((hear) => {
		new Worker(URL.createObjectURL(new Blob([%s]))).onmessage = ({ data }) => hear(data.filter(Boolean));
	})`, literal(attempts+".then((done) => postMessage(done))")))
	if len(worked) < 5 || len(p.host.asked("escaped")) == 0 {
		p.Errorf("outside the sandbox only %v worked, so the attempts prove little", worked)
	}
}
