package build

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tilefall/tilefall/internal/check"
	"github.com/tilefall/tilefall/internal/check/source"
)

// An inspector is check.Solution.Inspect.
type inspector = func(context.Context, check.Input, check.Limits) (*check.Finding, error)

var (
	sanitizerProblem = source.Pattern(`runtime error: (.*)|(Assertion .* failed)|ERROR: AddressSanitizer: ([\w-]+)`)
	pastTheEnd       = source.Pattern(`^index \d+ out of bounds`)
	overrunVariable  = source.Pattern(`(?:right of|after) global variable '([\pL\pN_]+)|'([\pL\pN_]+)'[^'\n]*<== Memory access[^\n]* overflows`)
	address          = source.Pattern(`0x[0-9a-f]+`)
	indexing         = source.Pattern(`([\pL_][\pL\pN_]*)\s*\[`)
)

// sanitizer builds a file of C or C++ again, with checks on every access to memory.
func (w *workspace) sanitizer(file string) inspector {
	var checked *program
	built := false
	return func(ctx context.Context, input check.Input, limits check.Limits) (_ *check.Finding, err error) {
		if !built {
			checked, err = w.variant(ctx, file, w.text, "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
		}
		if built = true; checked == nil {
			return nil, err // the compiler may have no sanitizers
		}
		checked.env, checked.stack = []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never", "UBSAN_OPTIONS=print_stacktrace=1:color=never"}, 256<<20
		// The checks cost time, and memory for their tables.
		limits.Time, limits.Memory = check.Patience*limits.Time, max(2*limits.Memory, 1<<30)
		result, err := checked.Run(ctx, input, limits)
		if err != nil {
			return nil, err
		}
		return readSanitizer(result.Stderr, file, w.text), nil
	}
}

// readSanitizer finds the first problem in a sanitizer's report, and its first place in the file.
func readSanitizer(report, file, text string) *check.Finding {
	at := sanitizerProblem().FindStringSubmatchIndex(report)
	if at == nil {
		return nil
	}
	problem := string(sanitizerProblem().ExpandString(nil, "$1$2$3", report, at))
	report = report[strings.LastIndexByte(report[:at[0]], '\n')+1:]
	f, column := findingAt(report, file, text, problem == "stack-overflow")
	if f == nil {
		return nil
	}
	f.Problem = address().ReplaceAllString(problem, "0x...")
	code := source.SlashComments.Code(text)
	if match := overrunVariable().FindStringSubmatch(report); match != nil {
		f.Array = match[1] + match[2]
	} else if pastTheEnd().MatchString(problem) {
		f.Array = indexedAt(strings.Split(code, "\n")[f.Line-1], column)
	}
	if f.ArrayLine = declarationLine(code, f.Array, f.Line); f.ArrayLine == 0 {
		f.Array = ""
	}
	return f
}

// findingAt returns the first place in the file that a report names. In a
// recursion that is the place that it names most, since the first is a matter of chance.
func findingAt(report, file, text string, recursion bool) (f *check.Finding, column int) {
	lines := strings.Split(text, "\n")
	counts, best := map[int]int{}, 0
	for _, place := range regexp.MustCompile(`(?:^|[\s(/\\])`+regexp.QuoteMeta(file)+`:(\d+)(?::(\d+))?`).FindAllStringSubmatch(report, -1) {
		line, _ := strconv.Atoi(place[1])
		if counts[line]++; line < 1 || line > len(lines) || counts[line] <= counts[best] {
			continue
		}
		best = line
		if column, _ = strconv.Atoi(place[2]); !recursion {
			break
		}
	}
	if best == 0 {
		return nil, 0
	}
	return &check.Finding{Line: best, Code: strings.TrimSpace(lines[best-1]), Recursion: recursion}, column
}

// indexedAt returns the innermost array whose name and indexes reach over a column of a line.
func indexedAt(line string, column int) (name string) {
	for _, at := range indexing().FindAllStringSubmatchIndex(line, -1) {
		end := at[1] - 1
		for end < len(line) && line[end] == '[' {
			end = source.Closing(line, end) + 1
		}
		if at[0] < column && column <= end {
			name = line[at[2]:at[3]]
		}
	}
	return name
}

// declarationLine returns the last line, up to a use, that declares an array, or 0.
func declarationLine(code, name string, use int) int {
	if name == "" {
		return 0
	}
	declares := regexp.MustCompile(`\b(?:char|int|bool|short|long|string|double|float|unsigned|[A-Z]\w*)\s+(?:[^;(){}=]*,\s*)?` + regexp.QuoteMeta(name) + `\s*\[`)
	for i, line := range slices.Backward(strings.Split(code, "\n")[:use]) {
		if declares.MatchString(line) {
			return i + 1
		}
	}
	return 0
}

// findRecursion runs Java with a small stack. With the judge's, a recursion that
// never ends runs out of time or memory before it can say where it is.
func (w *workspace) findRecursion(ctx context.Context, input check.Input, limits check.Limits) (*check.Finding, error) {
	shallow := w.program
	shallow.args = withSmallStack(w.args)
	result, err := shallow.Run(ctx, input, limits)
	if err != nil || !strings.Contains(result.Stderr, "StackOverflowError") {
		return nil, err
	}
	f, _ := findingAt(result.Stderr, w.original, w.restore(w.text), true)
	if f != nil {
		f.Problem = "StackOverflowError"
	}
	return f, nil
}

// withSmallStack leaves room for about 100,000 calls, far more than a board has cells.
func withSmallStack(args []string) []string {
	args = slices.Clone(args)
	args[slices.Index(args, judgesJavaStack)] = "-Xss8m"
	return args
}
