package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A JavaUnit is a Java source made fit to compile in any folder and any locale.
type JavaUnit struct {
	Text       string
	FileClass  string // the name that javac wants for the file
	MainClass  string // the name to start, or empty
	HasPackage bool
	Renames    []string // pairs of an ASCII alias and the name it stands for
}

var (
	javaPackage   = Pattern(`(?m)^\s*package\s+([^;\n]*);`)
	javaImport    = Pattern(`\bimport\s+(?:static\s+)?([\w$.]+\.([\w$]+|\*))\s*;`)
	javaName      = Pattern(`[\pL\pN\pM_$]+`)
	javaTypeName  = Pattern(`\b(?:class|interface|enum|record)\s+([\pL\pN\pM_$]+)`)
	javaStructure = Pattern(`[{};]|\bpublic\b|(?:^|[^.\w$])(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(`)
)

// ReadJava finds the classes of a source.
func ReadJava(source string) JavaUnit {
	unit := JavaUnit{Text: source}
	prefix := ""
	code := SlashComments.Code(source)
	if at := javaPackage().FindStringSubmatchIndex(code); at != nil {
		unit.HasPackage = true
		// The line stays only where the source refers to its own package.
		if name := strings.TrimSpace(code[at[2]:at[3]]) + "."; strings.Contains(code[at[1]:], " "+name) {
			prefix = name
		} else {
			unit.Text = BlankRange(source, at[0], at[1])
		}
	}
	aliases := unit.aliasNames(prefix)
	unit.findClasses()
	if unit.MainClass != "" {
		unit.MainClass = javaName().ReplaceAllStringFunc(prefix, func(name string) string { return cmp.Or(aliases[name], name) }) + unit.MainClass
	}
	return unit
}

// aliasNames gives ASCII names to the types and packages that have others. Those
// names become file names, which Java can write only in a locale that has their letters.
func (u *JavaUnit) aliasNames(packageName string) map[string]string {
	code := SlashComments.Code(u.Text)
	names := javaName().FindAllString(packageName, -1)
	for _, match := range javaTypeName().FindAllStringSubmatch(code, -1) {
		names = append(names, match[1])
	}
	aliases := map[string]string{}
	for _, name := range names {
		if utf8.RuneCountInString(name) < len(name) && aliases[name] == "" {
			aliases[name] = fmt.Sprintf("Alias%d_", len(aliases))
			u.Renames = append(u.Renames, aliases[name], name)
		}
	}
	var renamed strings.Builder
	copied := 0
	for _, at := range javaName().FindAllStringIndex(code, -1) {
		if alias := aliases[code[at[0]:at[1]]]; alias != "" {
			renamed.WriteString(u.Text[copied:at[0]] + alias)
			copied = at[1]
		}
	}
	u.Text = renamed.String() + u.Text[copied:]
	return aliases
}

// findClasses follows the braces to the public class and to the one with main.
func (u *JavaUnit) findClasses() {
	var open, mains []string // open has a type's name for its body, and "" for any other block
	next, public := "", false
	for _, match := range javaStructure().FindAllStringSubmatch(spaceOut(SlashComments.Code(u.Text)), -1) {
		switch token := match[0]; {
		case match[1] != "":
			next = match[1]
			if public && len(open) == 0 {
				u.FileClass = cmp.Or(u.FileClass, next)
			}
		case token == "public":
			public = true
		case token == "{":
			open, next, public = append(open, next), "", false
		case token == "}" && len(open) > 0:
			open = open[:len(open)-1]
		case token == ";":
			next, public = "", false
		case strings.HasPrefix(token, "void") && !slices.Contains(open, ""):
			// Outside any class, main belongs to the file's own, as of Java 25.
			mains = append(mains, cmp.Or(strings.Join(open, "$"), "Main"))
		}
	}
	u.FileClass = cmp.Or(u.FileClass, "Main")
	for _, preferred := range slices.Concat([]string{"Main", u.FileClass}, mains) {
		if slices.Contains(mains, preferred) {
			u.MainClass = preferred
			return
		}
	}
}

// spaceOut lets a pattern look at the character before a keyword without using up a brace.
func spaceOut(code string) string {
	return strings.NewReplacer("{", "{ ", "}", "} ", ";", "; ").Replace(code)
}

// DropStrayImports blanks the imports that an IDE added by accident: those that
// the source never uses, and whole packages outside the standard library.
func DropStrayImports(source string) (cleaned string, dropped []string) {
	code := SlashComments.Code(source)
	words := javaName().FindAllString(javaImport().ReplaceAllString(code, ""), -1)
	for _, at := range javaImport().FindAllStringSubmatchIndex(code, -1) {
		path, name := code[at[2]:at[3]], code[at[4]:at[5]]
		if !strings.HasPrefix(path, "java.") && !slices.Contains(words, name) {
			source, dropped = BlankRange(source, at[0], at[1]), append(dropped, path)
		}
	}
	return source, dropped
}
