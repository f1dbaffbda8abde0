package build

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// scriptName is the name of a script's copy, which no standard module has.
const scriptName = "solution"

var (
	codingLine = pattern(`\A(.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)`)
	moduleLine = pattern(`(?m)^\s*(import\s*[\w{*\s]|export\s)`)
)

// checkSyntax prints what Python would, without a traceback of its own.
const checkSyntax = `import sys, traceback
try:
    compile(open("solution.py", "rb").read(), "solution.py", "exec")
except SyntaxError as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`

// needsNoSite succeeds if the source can do without the site module, which
// often takes most of Python's start-up: it adds exit and the installed packages.
const needsNoSite = `import ast, sys
for node in ast.walk(ast.parse(open("solution.py", "rb").read())):
    if isinstance(node, ast.Name):
        assert node.id not in ("exit", "quit", "help", "eval", "exec", "__import__")
    elif isinstance(node, (ast.Import, ast.ImportFrom)):
        for name in [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]:
            assert name.split(".")[0] in sys.stdlib_module_names - {"builtins", "importlib", "site"}`

func buildPython(w *workspace) error {
	w.Env = []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1", "PYTHON_COLORS=0", "PYTHONOPTIMIZE=", "PYTHONINSPECT=", "PYTHONUNBUFFERED="}
	python, err := w.findInterpreter([]string{"python3", "python", "py", "pypy3"},
		"-c", "import sys; assert sys.version_info[0] == 3, 'Python 3 is needed'; print(sys.executable)")
	if err != nil {
		return err
	}
	// The copy is UTF-8, whatever the original declared.
	if at := codingLine().FindStringSubmatchIndex(w.source); at != nil {
		w.source = w.source[:at[4]] + "utf-8" + w.source[at[5]:]
	}
	if err := w.script(python, scriptName+".py"); err != nil {
		return err
	}
	if err := w.compile(python, "-c", checkSyntax); err != nil {
		return err
	}
	result, err := w.run(python, "-S", "-c", needsNoSite)
	if result.Succeeded() {
		w.Args = slices.Insert(w.Args, 1, "-S")
	}
	return err
}

func buildJavaScript(w *workspace) error {
	// Forced color would wrap a printed number in escape codes, and extra certificates triple the start-up.
	w.Env = []string{"FORCE_COLOR=0", "NODE_OPTIONS=", "NODE_EXTRA_CA_CERTS="}
	node, err := w.findInterpreter([]string{"node", "nodejs"}, "-p", "process.execPath")
	if err != nil {
		return err
	}
	// An explicit extension keeps a package.json above the folder from deciding.
	name := scriptName + ".cjs"
	if strings.EqualFold(filepath.Ext(w.original), ".mjs") || moduleLine().MatchString(slashComments.code(w.source)) {
		name = scriptName + ".mjs"
	}
	if err := w.script(node, name); err != nil {
		return err
	}
	return w.compile(node, "--check", name)
}

func (w *workspace) script(interpreter tool, name string) error {
	w.Args = []string{interpreter.path, name}
	w.Files = map[string]string{name: w.source}
	return w.write(name)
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
		t.env = w.Env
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
	return tool{}, cmp.Or[error](broken, &MissingToolError{Language: w.language.Name, Tools: names[:1]})
}
