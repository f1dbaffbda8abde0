package build

import (
	"cmp"
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/probe"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

var (
	codingLine = source.Pattern(`\A(.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)`)
	moduleLine = source.Pattern(`(?m)^\s*(import\s*[\w{*\s]|export\s)`)
)

//go:embed compile.py
var compilePython string

// needsNoSite succeeds if the source can do without the site module, which
// often takes most of Python's start-up: it adds exit and the installed packages.
// First it prints the packages that the source cannot do without, and the judge lacks.
const needsNoSite = `import ast, sys
tree = ast.parse(open("solution.py", "rb").read())
for node in tree.body:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
            if name.split(".")[0] not in sys.stdlib_module_names:
                print(name.split(".")[0])
for node in ast.walk(tree):
    if isinstance(node, ast.Name):
        assert node.id not in ("exit", "quit", "help", "eval", "exec", "__import__")
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        for name in [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
            assert name.split(".")[0] in sys.stdlib_module_names - {"builtins", "importlib", "site"}`

func buildPython(w *workspace) error {
	w.env = []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1", "PYTHON_COLORS=0", "PYTHONOPTIMIZE=", "PYTHONINSPECT=", "PYTHONUNBUFFERED="}
	python, err := w.findInterpreter([]string{"python3", "python", "py", "pypy3"},
		"-c", "import sys; assert sys.version_info[0] == 3, 'Python 3 is needed'; print(sys.executable)")
	if err != nil {
		return err
	}
	w.text = declareUTF8(w.text)
	if err := w.script(python, source.ScriptName+".py"); err != nil {
		return err
	}
	if err := w.compile(python, "-S", "-c", compilePython); err != nil {
		return err
	}
	if code, err := os.ReadFile(filepath.Join(w.dir, source.ScriptName+".pyc")); err == nil {
		w.args[1] += "c"
		w.files[w.args[1]] = string(code)
	}
	result, err := w.run(python, "-S", "-c", needsNoSite)
	if result.Succeeded() {
		w.args = slices.Insert(w.args, 1, "-S")
	}
	if packages := slices.Compact(strings.Fields(result.Stdout)); len(packages) > 0 {
		w.warn(message.New("check.reject.python-package", "packages", packages))
	}
	return err
}

// declareUTF8 corrects a coding line, since the copy is UTF-8 whatever the original was.
func declareUTF8(text string) string {
	if at := codingLine().FindStringSubmatchIndex(text); at != nil {
		return text[:at[4]] + "utf-8" + text[at[5]:]
	}
	return text
}

func buildJavaScript(w *workspace) error {
	// Forced color would wrap a printed number in escape codes, and extra certificates triple the start-up.
	w.env = []string{"FORCE_COLOR=0", "NODE_OPTIONS=", "NODE_EXTRA_CA_CERTS="}
	node, err := w.findInterpreter([]string{"node", "nodejs"}, "-p", "process.execPath")
	if err != nil {
		return err
	}
	// An explicit extension keeps a package.json above the folder from deciding.
	name := source.ScriptName + ".cjs"
	if strings.EqualFold(filepath.Ext(w.original), ".mjs") || moduleLine().MatchString(source.SlashComments.Code(w.text)) {
		name = source.ScriptName + ".mjs"
	}
	if err := w.script(node, name); err != nil {
		return err
	}
	w.args = slices.Insert(w.args, 1, "--stack-size=65536") // as on the judge
	return w.compile(node, "--check", name)
}

func buildRuby(w *workspace) error {
	w.env = []string{"RUBYOPT="}
	ruby, err := w.findInterpreter([]string{"ruby"}, "-e", "puts RbConfig.ruby")
	if err != nil {
		return err
	}
	name := source.ScriptName + ".rb"
	w.text = declareUTF8(w.text)
	if err := w.script(ruby, name); err != nil {
		return err
	}
	// Loading the gems is most of Ruby's start-up, and only a require can need them.
	if !strings.Contains(w.text, "require") {
		w.args = slices.Insert(w.args, 1, "--disable-gems")
	}
	err = w.compile(ruby, "--disable-gems", "-c", name)
	w.remarks = ""
	return err
}

func (w *workspace) script(interpreter tool, name string) error {
	w.args = []string{interpreter.path, name}
	w.files = map[string]string{name: w.text}
	w.drafter = w.scriptDrafter(name)
	w.probe = func(context.Context) (check.Program, error) {
		if text := probe.Copy(w.language.Name, w.text); text != "" {
			return w.withScript(name, text), nil
		}
		return nil, nil
	}
	return w.write(name)
}

// withScript returns the program with another text.
func (p program) withScript(name, text string) *program {
	p.args, p.files = append(slices.Clone(p.args[:len(p.args)-1]), name), map[string]string{name: text}
	return &p
}

// findInterpreter returns the first interpreter that works, by the path that it
// prints when given args. That skips the shim of a version manager, which can
// take longer to start than a case takes to run.
func (w *workspace) findInterpreter(names []string, args ...string) (tool, error) {
	var broken error
	for _, name := range names {
		t, err := w.find("--version", name)
		if err != nil {
			continue
		}
		t.env = w.env
		result, err := w.run(t, args...)
		if err != nil {
			return tool{}, err
		}
		if !result.Succeeded() {
			broken = cmp.Or(broken, w.broken(t, result))
			continue
		}
		if path := strings.TrimSpace(result.Stdout); filepath.IsAbs(path) {
			t.path = path
		}
		return t, nil
	}
	return tool{}, cmp.Or(broken, w.missing(names[0]))
}
