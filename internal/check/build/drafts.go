package build

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/fix"
	"github.com/tilefall/tilefall/internal/check/source"
)

// A drafter lists a language's quick ways to build edited copies, the quickest first.
type drafter = []fix.Drafter

// Drafters returns the ways to build edited copies of the source. The last is the real build.
func (b *Build) Drafters() []fix.Drafter {
	oneByOne := fix.Drafter{Batch: 1, Build: func(ctx context.Context, texts []string) ([]check.Program, func(), error) {
		solution, err := b.Rebuild(ctx, texts[0])
		return []check.Program{solution.Program}, func() {
			if p, ok := solution.Program.(*program); ok {
				os.RemoveAll(p.dir)
			}
		}, err
	}}
	return append(slices.Clone(b.drafter), oneByOne)
}

// scriptDrafter builds nothing: a script with a syntax error fails its first run.
func (w *workspace) scriptDrafter(name string) drafter {
	return drafter{{Batch: 8, Build: func(_ context.Context, texts []string) (programs []check.Program, discard func(), err error) {
		for _, text := range texts {
			programs = append(programs, w.withScript(name, declareUTF8(w.language.Prepare(text, runtime.GOOS).Text)))
		}
		return programs, func() {}, nil
	}}}
}

// A bundle builds many drafts in one run of the compiler, which spends most of
// its time on starting and on the standard library. Each draft has a name, which
// is in its file's path, so that the compiler's errors say whose they are. It
// returns the arguments that run each one.
type bundle func(w *workspace, drafts map[string]string) (command func(name string) []string, err error)

func (w *workspace) bundled(bundles ...bundle) (ways drafter) {
	for _, compile := range bundles {
		ways = append(ways, fix.Drafter{Batch: 48, Build: func(ctx context.Context, texts []string) ([]check.Program, func(), error) {
			fork, err := w.fork(ctx)
			if err != nil {
				return nil, nil, err
			}
			programs, err := fork.compileBundle(compile, texts)
			return programs, func() { os.RemoveAll(fork.dir) }, err
		}})
	}
	return ways
}

var blamedDraft = source.Pattern(`(?m)\b(draft\d+)\b[^\s:]*:\d+(?::\d+)?:\s+(?:(?:fatal )?error|required from here)`)

// compileBundle leaves out the drafts that the compiler refuses, until the rest build.
func (w *workspace) compileBundle(compile bundle, texts []string) ([]check.Program, error) {
	drafts := map[string]string{}
	for i, text := range texts {
		drafts["draft"+strconv.Itoa(i)] = w.language.Prepare(text, runtime.GOOS).Text
	}
	programs := make([]check.Program, len(texts))
	for len(drafts) > 0 {
		command, err := compile(w, drafts)
		refusal, refused := errors.AsType[*check.Refusal](err)
		if err != nil && !refused {
			return nil, err
		}
		if err == nil {
			for name := range drafts {
				draft := w.program
				draft.args = command(name)
				i, _ := strconv.Atoi(strings.TrimPrefix(name, "draft"))
				programs[i] = &draft
			}
			break
		}
		before := len(drafts)
		for _, blame := range blamedDraft().FindAllStringSubmatch(refusal.Output, -1) {
			delete(drafts, blame[1])
		}
		if len(drafts) == before {
			break // as after an error of the linker, which names no line
		}
	}
	return programs, nil
}

var (
	includeLine = source.Pattern(`(?m)^[ \t]*#[ \t]*(?:include[ \t]*([<"][^>"\n]*[>"])|pragma[ \t]+GCC\b.*)`)
	defineLine  = source.Pattern(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)`)
	cMainBody   = source.Pattern(`\bmain\s*\([^()]*\)\s*\{`)
	rustMain    = source.Pattern(`(?:\bpub\s+)?\bfn\s+main\b`)
)

// cPlusPlusBundle puts each draft in a namespace, after all their headers.
func cPlusPlusBundle(optimization string) bundle {
	return func(w *workspace, drafts map[string]string) (func(string) []string, error) {
		var all, calls strings.Builder
		all.WriteString("#include <string.h>\n")
		for _, match := range includeLine().FindAllStringSubmatch(source.SlashComments.WithoutComments(w.text), -1) {
			if header := match[1]; header != "" {
				all.WriteString("#if __has_include(" + header + ")\n#include " + header + "\n#endif\n")
			}
		}
		for _, name := range slices.Sorted(maps.Keys(drafts)) {
			text := includeLine().ReplaceAllString(drafts[name], "")
			code := source.SlashComments.Code(text)
			// Only the real main may end without a return.
			for _, at := range slices.Backward(cMainBody().FindAllStringIndex(code, -1)) {
				end := source.Closing(code, at[1]-1)
				text = text[:end] + "return 0;" + text[end:]
			}
			all.WriteString("namespace " + name + " {\n#line 1 \"" + name + ".cpp\"\n" + text + "\n}\n#line 1 \"bundle.cpp\"\n")
			for _, match := range defineLine().FindAllStringSubmatch(code, -1) {
				all.WriteString("#undef " + match[1] + "\n")
			}
			calls.WriteString("if (!strcmp(v[1], \"" + name + "\")) return ((int (*)(int, char **))" + name + "::main)(1, v);\n")
		}
		if err := w.writeFile("bundle.cpp", all.String()+"int main(int, char **v) {\n"+calls.String()+"}\n"); err != nil {
			return nil, err
		}
		return w.selectedByArgument, w.compileC(w.standard, "bundle.cpp", w.executable(), optimization, "-w", "-pipe")
	}
}

func (w *workspace) selectedByArgument(name string) []string { return []string{w.args[0], name} }

// rustBundle makes each draft a module.
func rustBundle(w *workspace, drafts map[string]string) (func(string) []string, error) {
	var modules, calls string
	for name, text := range drafts {
		if err := w.writeFile(name+".rs", rustMain().ReplaceAllString(text, "pub fn main")); err != nil {
			return nil, err
		}
		modules, calls = modules+"mod "+name+";\n", calls+`"`+name+`" => drop(`+name+"::main()),\n"
	}
	if err := w.writeFile("bundle.rs", modules+"fn main() { match &std::env::args().nth(1).unwrap()[..] {\n"+calls+"_ => (), } }\n"); err != nil {
		return nil, err
	}
	return w.selectedByArgument, w.compile(w.compiler, "--edition", w.standard, "-C", "debug-assertions=off", "-A", "warnings", "--error-format", "short", "-o", w.executable(), "bundle.rs")
}

// javaBundle puts each draft in a package.
func javaBundle(w *workspace, drafts map[string]string) (func(string) []string, error) {
	args := append(javacFlags(), "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW")
	mains := map[string]string{}
	for name, text := range drafts {
		unit := source.ReadJava(text)
		text, _ = source.DropStrayImports(unit.Text)
		file := filepath.Join(name, unit.FileClass+".java")
		if err := w.writeFile(file, "package "+name+";"+text); err != nil {
			return nil, err
		}
		args, mains[name] = append(args, file), name+"."+unit.MainClass
	}
	// The real command ends with -cp, a folder and a class.
	java := withSmallStack(w.args[:len(w.args)-3])
	return func(name string) []string { return slices.Concat(java, []string{"-cp", w.dir, mains[name]}) }, w.compile(w.compiler, args...)
}

// kotlinBundle does likewise, and takes Kotlin's runtime from the real build.
func kotlinBundle(w *workspace, drafts map[string]string) (func(string) []string, error) {
	args := []string{"-nowarn", "-d", "."}
	for name, text := range drafts {
		file := filepath.Join(name, "Main.kt")
		if err := w.writeFile(file, "package "+name+"\n"+kotlinPackage().ReplaceAllString(text, "")); err != nil {
			return nil, err
		}
		args = append(args, file)
	}
	// The real command ends with -jar and an archive.
	java, classes := withSmallStack(w.args[:len(w.args)-2]), w.dir+string(filepath.ListSeparator)+w.args[len(w.args)-1]
	return func(name string) []string { return slices.Concat(java, []string{"-cp", classes, name + ".MainKt"}) }, w.compile(w.compiler, args...)
}
