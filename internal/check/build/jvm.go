package build

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/probe"
	"github.com/tilefall/tilefall/internal/check/source"
	"github.com/tilefall/tilefall/internal/message"
)

func buildJava(w *workspace) error {
	javac, err := w.find("-version", "javac")
	if err != nil {
		return err
	}
	java, err := w.findJavaBeside(javac)
	if err != nil {
		return err
	}
	javac.env, w.env = jvmLocale(), jvmLocale()
	unit := source.ReadJava(w.text)
	// Where the package line had to stay, the source cannot see our class.
	if w.text = unit.Text; !strings.Contains(unit.MainClass, ".") {
		w.text = systemExit().ReplaceAllString(w.text, "${1}"+casesClass+".exit")
	}
	name := unit.FileClass + ".java"
	w.renames = append(append(w.renames, name, w.original, casesClass+".exit", "System.exit"), unit.Renames...)
	if err := w.writeFile(casesClass+".java", casesSource); err != nil {
		return err
	}
	compile := func() (err error) {
		if err := w.writeFile(name, w.text); err != nil {
			return err
		}
		return w.compileForJudge(javac, name)
	}
	if err := compile(); err != nil {
		var stray []string
		if w.text, stray = source.DropStrayImports(w.text); !isRefusal(err) || len(stray) == 0 {
			return err
		}
		if err := compile(); err != nil {
			return err
		}
		w.warn(message.New("check.reject.java-import", "imports", w.restore(strings.Join(stray, ", "))))
	}
	if unit.MainClass == "" {
		return &check.Refusal{Hints: noMain()}
	}
	if unit.HasPackage {
		w.warn(message.New("check.reject.java-package"))
	}
	if class := unit.MainClass[strings.LastIndexByte(unit.MainClass, '.')+1:]; class != "Main" {
		w.warn(message.New("check.reject.java-class", "class", w.restore(class)))
	} else if unit.FileClass != "Main" {
		w.warn(message.New("check.reject.java-class.public", "class", w.restore(unit.FileClass)))
	}
	w.remarks = ""
	w.runOnJVM(java, "-cp", w.dir, unit.MainClass)
	w.compiler, w.drafter = javac, w.bundled(javaBundle)
	w.batch = w.javaBatch
	w.probe = func(ctx context.Context) (check.Program, error) { return w.javaProbe(ctx, java, name) }
	return nil
}

var (
	systemExit = source.Pattern(`([^.\w])System\.exit\b`)
	javacError = source.Pattern(`\.java:(\d+): `)
)

// compileForJudge compiles as the judge's Java 11, and warns if it takes a newer one.
func (w *workspace) compileForJudge(javac tool, file string) error {
	compile := func(flags ...string) error {
		return w.compile(javac, slices.Concat(javacFlags(), flags, []string{file, casesClass + ".java"})...)
	}
	as11 := compile("--release", "11")
	if !isRefusal(as11) {
		return as11
	}
	// A JDK that is older than a release refuses the flag, and names no line.
	if err := compile(); err != nil || !strings.Contains(as11.Error(), w.original+":") {
		return err
	}
	if as15 := compile("--release", "15"); as15 == nil {
		w.warn(message.New("check.warning.standard", "standard", "Java 15", "usual", "Java 11"))
	} else if line := javacError().FindStringSubmatch(as15.Error()); line != nil {
		w.warn(message.New("check.reject.java-version", "line", line[1]))
	}
	return w.ctx.Err()
}

// casesClass is as long as "System", so that javac's carets stay in place.
const casesClass = "TfCase"

//go:embed TfCase.java
var casesSource string

// javaBatch is check.Solution.Batch.
func (w *workspace) javaBatch(ctx context.Context, inputs []check.Input, limits check.Limits) (map[int]string, error) {
	shared, last := w.program, len(w.args)-1
	shared.args = slices.Concat(withSmallStack(w.args[:last]), []string{"-XX:TieredStopAtLevel=1", "-Xms64m", casesClass, w.args[last]}, inputs[0].Files)
	var all check.Input
	for _, input := range inputs {
		all.Text, all.Files = all.Text+input.Text+"\n", input.Files
	}
	limits.Output *= 16
	result, err := shared.Run(ctx, all, limits)
	outputs := map[int]string{}
	records := strings.Split(result.Stdout, "\x00")
	for i, record := range records[:min(len(records)-1, len(inputs))] {
		if output, ended := strings.CutPrefix(record, "+"); ended {
			outputs[i] = output
		}
	}
	return outputs, err
}

// javaProbe is check.Solution.Probe.
func (w *workspace) javaProbe(ctx context.Context, java tool, file string) (check.Program, error) {
	fork, err := w.fork(ctx)
	if err == nil {
		err = errors.Join(fork.writeFile(file, w.text), fork.writeFile(casesClass+".java", casesSource),
			fork.writeFile("TilefallProbe.java", probe.JavaEditor), fork.writeFile("TilefallTell.java", probe.JavaAgent))
	}
	// Started from its source, the editor shares one warm compiler with the copy.
	java.env, java.version = jvmLocale(), "-version"
	if err != nil || fork.compile(java, append(slices.Clone(briefJVM), "TilefallProbe.java", file)...) != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	last := len(w.args) - 1
	fork.args = slices.Concat(w.args[:last-2], []string{"-XX:TieredStopAtLevel=1", "-cp", fork.dir, w.args[last]})
	return &fork.program, nil
}

// briefJVM suits a JVM that only runs the compiler: it collects and optimizes little, and trusts the compiler's classes.
var briefJVM = []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote", "-Xms128m",
	"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=4", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"}

func javacFlags() (flags []string) {
	for _, flag := range briefJVM {
		flags = append(flags, "-J"+flag)
	}
	return append(flags, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".")
}

// jvmLocale lets Java on Linux open a path that is not ASCII, which it cannot in the C locale.
func jvmLocale() []string {
	if runtime.GOOS != "linux" {
		return nil
	}
	return []string{"LC_ALL=C.UTF-8"}
}

// findJavaBeside prefers the runtime of the compiler's own JDK: an older one on
// the PATH would refuse its class files.
func (w *workspace) findJavaBeside(javac tool) (tool, error) {
	if real, err := filepath.EvalSymlinks(javac.path); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(real), "java")); err == nil {
			return tool{path: path}, nil
		}
	}
	return w.find("-version", "java")
}

const judgesJavaStack = "-Xss512m"

// runOnJVM makes the program one that Java starts, with the judge's heap.
func (w *workspace) runOnJVM(java tool, start ...string) {
	w.args = slices.Concat([]string{java.path, "-Xms1024m", "-Xmx1920m", judgesJavaStack,
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"}, start)
	w.inspect = w.findRecursion
}

var (
	kotlinPackage = source.Pattern(`(?m)^[ \t]*package[ \t].*`)
	kotlinMain    = source.Pattern(`\bfun\s+main\s*\(`)
)

func buildKotlin(w *workspace) error {
	kotlinc, err := w.find("-version", "kotlinc")
	if err != nil {
		return err
	}
	java, err := w.find("-version", "java")
	if err != nil {
		return err
	}
	kotlinc.env, w.env = jvmLocale(), jvmLocale()
	code := source.SlashComments.Code(w.text)
	if at := kotlinPackage().FindStringIndex(code); at != nil {
		w.text = source.BlankRange(w.text, at[0], at[1])
		w.warn(message.New("check.reject.java-package"))
	}
	if err := w.write("Main.kt"); err != nil {
		return err
	}
	if err := w.compile(kotlinc, "-nowarn", "Main.kt", "-include-runtime", "-d", "solution.jar"); err != nil {
		return err
	}
	if !kotlinMain().MatchString(code) {
		return &check.Refusal{Hints: noMain()}
	}
	w.remarks = ""
	// Each case has a JVM of its own, and compiling that one's start-up is a quarter of a short run.
	w.runOnJVM(java, "-XX:CompileThresholdScaling=10", "-jar", filepath.Join(w.dir, "solution.jar"))
	w.compiler, w.drafter = kotlinc, w.bundled(kotlinBundle)
	return nil
}
