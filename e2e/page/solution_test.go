//go:build e2e

package page

import "testing"

// e2e/site runs solutions. Here they are only handed over.
func TestAPastedProgramGetsItsCommand(t *testing.T) {
	const python, cpp = "n = int(input())\nprint(n)\n", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }\n"
	story(t, device{}, sample, func(p *tab) {
		p.paste(python)
		p.wantText("#solution-command", "tilefall check solution.py")
		if get[bool](p, `load('transport.js').then(({ remote }) => remote)`) {
			p.wantText("#solution-check", "(hidden)")
			p.wantPart("#solution-advice", "runs nobody’s program")
		} else {
			p.wantText("#solution-check", "Check")
		}
		p.click("#solution-source")
		p.paste(cpp)
		p.await("$('#solution-source').value", cpp)
		p.wantText("#solution-command", "tilefall check solution.cpp")
		p.wantText("#solution-check", "(hidden)")
		p.wantAddress(sample)
		p.await(`load('solution/source.js').then(({ commandFor }) => commandFor('puyo', "-it's $HOME.py"))`, `tilefall check puyo './-it'\''s $HOME.py'`)
	})
}
