package build

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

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
	javac.env, w.Env = jvmLocale(), jvmLocale()
	unit := readJava(w.source)
	w.source = unit.source
	name := unit.fileClass + ".java"
	w.renames = append(append(w.renames, name, w.original), unit.renames...)
	compile := func() error {
		if err := w.writeFile(name, w.source); err != nil {
			return err
		}
		return w.compile(javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
			"-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".", name)
	}
	if err := compile(); err != nil {
		var stray []string
		if w.source, stray = dropStrayImports(w.source); !isCompileError(err) || len(stray) == 0 {
			return err
		}
		if err := compile(); err != nil {
			return err
		}
		w.warn("java-import", message.WarnJavaImports, w.Restore(strings.Join(stray, ", ")))
	}
	if unit.mainClass == "" {
		return &CompileError{Hints: noMain()}
	}
	if unit.hasPackage {
		w.warn("java-package", message.WarnPackageLine)
	}
	if class := unit.mainClass[strings.LastIndexByte(unit.mainClass, '.')+1:]; class != "Main" {
		w.warn("java-class", message.WarnJavaClass, w.Restore(class))
	}
	w.Remarks = ""
	w.Args = append(w.javaCommand(java), "-cp", w.dir, unit.mainClass)
	return nil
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

// javaCommand sizes the heap by the limit, so that garbage is collected before
// it counts, and not by the machine. The JIT waits longer than usual, since
// compiling the JVM's own start-up is a quarter of a short run.
func (w *workspace) javaCommand(java tool) []string {
	megabytes := max(w.memory>>20, 16)
	return []string{java.path, fmt.Sprintf("-Xmx%dm", megabytes), fmt.Sprintf("-Xms%dm", min(megabytes, 64)), "-Xss64m",
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=10", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"}
}

var (
	kotlinPackage = pattern(`(?m)^[ \t]*package[ \t].*`)
	kotlinMain    = pattern(`\bfun\s+main\s*\(`)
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
	kotlinc.env, w.Env = jvmLocale(), jvmLocale()
	code := slashComments.code(w.source)
	if at := kotlinPackage().FindStringIndex(code); at != nil {
		w.source = blankRange(w.source, at[0], at[1])
		w.warn("java-package", message.WarnPackageLine)
	}
	if err := w.write("Main.kt"); err != nil {
		return err
	}
	if err := w.compile(kotlinc, "-nowarn", "Main.kt", "-include-runtime", "-d", "solution.jar"); err != nil {
		return err
	}
	if !kotlinMain().MatchString(code) {
		return &CompileError{Hints: noMain()}
	}
	w.Remarks = ""
	w.Args = append(w.javaCommand(java), "-jar", filepath.Join(w.dir, "solution.jar"))
	return nil
}
