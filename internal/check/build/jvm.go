package build

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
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
	w.text = unit.Text
	name := unit.FileClass + ".java"
	w.renames = append(append(w.renames, name, w.original), unit.Renames...)
	compile := func() error {
		if err := w.writeFile(name, w.text); err != nil {
			return err
		}
		return w.compile(javac, append(javacFlags(), name)...)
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
	return nil
}

func javacFlags() []string {
	return []string{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
		"-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."}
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

// runOnJVM makes the program one that Java starts. The JIT waits longer than
// usual, since compiling the JVM's own start-up is a quarter of a short run.
func (w *workspace) runOnJVM(java tool, start ...string) {
	w.args = slices.Concat([]string{java.path, judgesJavaStack,
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=10", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"}, start)
	w.hasHeap, w.inspect = true, w.findRecursion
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
	w.runOnJVM(java, "-jar", filepath.Join(w.dir, "solution.jar"))
	w.compiler, w.drafter = kotlinc, w.bundled(kotlinBundle)
	return nil
}
