package source

import (
	"path"
	"slices"
	"strings"
)

// ScriptName is the name of a script's copy, before its extension. No standard module has it.
const ScriptName = "solution"

// Habits are the ways in which a source seems to get around its standard
// streams. They are guesses from the text, which only a run can confirm.
type Habits struct {
	InputFiles      []string // where to put the input, with slashes, inside the program's folder
	InputName       string   // the first of them as the source spells it
	PicksInput      bool     // it may read a file on this system, but standard input on the judge's Linux
	RedirectsOutput bool
}

var (
	// What comes just before a literal that names a file, or a module.
	opensFile   = Pattern(`(?i)(open(_s)?|readFile(Sync)?|createReadStream|File|FileReader|FileInputStream|ifstream\s*\w*|Paths?(\.get|\.of)?|read_to_string)\s*\(\s*r?$|__dirname\s*[,+]\s*$`)
	writesFile  = Pattern(`(?i)(Writer|OutputStream|PrintStream|ofstream\s*\w*|(write|append)File(Sync)?|createWriteStream|os\.Create|File::create)\s*\(\s*(new\s+File\s*\(\s*)?$`)
	writingMode = Pattern(`^\s*,\s*(mode\s*=\s*)?['"][wax]`)
	loadsModule = Pattern(`(require\s*\(|import\s*\(?|from|include)\s*$`)
	joinsPath   = Pattern(`(\+|__dirname\s*,)\s*$`)
	joinsParts  = Pattern(`\b(?:join|resolve)\s*\((?:[^;\n"']*,)?\s*((?:["'][^"'\n]*["']\s*,\s*)+)["']([^"'\n]*)["']\s*\)`)

	fileName   = Pattern(`(?i)[\pL\pN}]\.(txt|inp?|dat|out)$|^\.\.?[/\\]+[\pL\pN]|(^|/)(stdin|input\d*)$`)
	outputName = Pattern(`(?i)out[^/\\]*$`)
	plainPath  = Pattern(`^[\w-][\w.-]*(/[\w-][\w.-]*)*$`)

	asksPlatform    = Pattern(`process\.platform|sys\.platform|platform\.system|os\.name|os\.platform|runtime\.GOOS|__APPLE__|_WIN32`)
	redirectsOutput = Pattern(`freopen(_s)?\s*\([^;]*stdout|sys\.stdout\s*=|System\.setOut|os\.Stdout\s*(,\s*\w+\s*)?=|\bofstream\b|FileWriter|writeFileSync|open\([^)]*['"]w['"]`)
)

// findHabits looks for the files that a source opens. A path that leads out of
// the program's folder, such as one on the author's disk, is replaced in the
// returned source by one that stays inside.
func findHabits(source string, s Syntax, goos string) (string, Habits) {
	source = dropJoinedFolders(source, s)
	code := s.WithoutComments(source)
	habits := Habits{RedirectsOutput: redirectsOutput().MatchString(code)}
	var patched strings.Builder
	copied, readsDevice := 0, false
	for _, span := range s.NonCode().FindAllStringIndex(code, -1) {
		from, to := span[0]+1, span[1]-1
		before, name := code[max(0, span[0]-60):span[0]], code[from:to]
		if name == "" || loadsModule().MatchString(before) || !fileName().MatchString(name) && !opensFile().MatchString(before) {
			continue
		}
		if strings.HasPrefix(name, "/dev/") || strings.HasPrefix(name, "/proc/") {
			readsDevice = true
			if name != "/dev/stdin" || goos != "windows" {
				continue
			}
		}
		// In `${__dirname}/input.txt` and __dirname + "/input.txt", the folder is ours.
		folder := strings.LastIndex(name, "}/") + 1
		if folder > 0 || name[0] == '/' && joinsPath().MatchString(before) {
			from += folder + 1
			name = code[from:to]
		}
		local := strings.TrimPrefix(name, "./")
		if !plainPath().MatchString(local) {
			local = "input.txt"
			if outputName().MatchString(name) {
				local = "output.txt"
			}
			patched.WriteString(source[copied:from] + local)
			copied = to
		}
		if !outputName().MatchString(local) && !writesFile().MatchString(before) && !writingMode().MatchString(code[span[1]:]) {
			habits.addInput(local, name)
		}
	}
	habits.PicksInput = goos != "linux" && (readsDevice || asksPlatform().MatchString(code))
	return patched.String() + source[copied:], habits
}

// dropJoinedFolders leaves only the file in join(__dirname, "..", "data", "in.txt").
func dropJoinedFolders(source string, s Syntax) string {
	code := s.WithoutComments(source)
	for _, at := range joinsParts().FindAllStringSubmatchIndex(code, -1) {
		if fileName().MatchString(code[at[4]:at[5]]) {
			source = BlankRange(source, at[2], at[3])
		}
	}
	return source
}

func (h *Habits) addInput(local, spelled string) {
	// One name cannot be both a file and the folder of another.
	clashes := func(other string) bool {
		return strings.HasPrefix(other+"/", local+"/") || strings.HasPrefix(local, other+"/")
	}
	if slices.ContainsFunc(h.InputFiles, clashes) || strings.HasPrefix(path.Base(local), ScriptName+".") && path.Ext(local) != ".txt" {
		return
	}
	h.InputFiles = append(h.InputFiles, local)
	if h.InputName == "" {
		h.InputName = spelled
	}
}
