package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A javaUnit is a Java source made fit to compile in any folder and any locale.
type javaUnit struct {
	source     string
	fileClass  string // the name that javac wants for the file
	mainClass  string // the name to start, or empty
	hasPackage bool
	renames    []string // pairs of an ASCII alias and the name it stands for
}

var (
	javaPackage   = pattern(`(?m)^\s*package\s+([^;\n]*);`)
	javaImport    = pattern(`\bimport\s+(?:static\s+)?([\w$.]+\.([\w$]+|\*))\s*;`)
	javaName      = pattern(`[\pL\pN\pM_$]+`)
	javaTypeName  = pattern(`\b(?:class|interface|enum|record)\s+([\pL\pN\pM_$]+)`)
	javaStructure = pattern(`[{};]|\bpublic\b|(?:^|[^.\w$])(?:class|interface|enum|record)\s+([\w$]+)|\bvoid\s+main\s*\(`)
)

func readJava(source string) javaUnit {
	unit := javaUnit{source: source}
	prefix := ""
	code := slashComments.code(source)
	if at := javaPackage().FindStringSubmatchIndex(code); at != nil {
		unit.hasPackage = true
		// The line stays only where the source refers to its own package.
		if name := strings.TrimSpace(code[at[2]:at[3]]) + "."; strings.Contains(code[at[1]:], " "+name) {
			prefix = name
		} else {
			unit.source = blankRange(source, at[0], at[1])
		}
	}
	aliases := unit.aliasNames(prefix)
	unit.findClasses()
	if unit.mainClass != "" {
		unit.mainClass = javaName().ReplaceAllStringFunc(prefix, func(name string) string { return cmp.Or(aliases[name], name) }) + unit.mainClass
	}
	return unit
}

// aliasNames gives ASCII names to the types and packages that have others. Those
// names become file names, which Java can write only in a locale that has their letters.
func (u *javaUnit) aliasNames(packageName string) map[string]string {
	code := slashComments.code(u.source)
	names := javaName().FindAllString(packageName, -1)
	for _, match := range javaTypeName().FindAllStringSubmatch(code, -1) {
		names = append(names, match[1])
	}
	aliases := map[string]string{}
	for _, name := range names {
		if utf8.RuneCountInString(name) < len(name) && aliases[name] == "" {
			aliases[name] = fmt.Sprintf("Alias%d_", len(aliases))
			u.renames = append(u.renames, aliases[name], name)
		}
	}
	var renamed strings.Builder
	copied := 0
	for _, at := range javaName().FindAllStringIndex(code, -1) {
		if alias := aliases[code[at[0]:at[1]]]; alias != "" {
			renamed.WriteString(u.source[copied:at[0]] + alias)
			copied = at[1]
		}
	}
	u.source = renamed.String() + u.source[copied:]
	return aliases
}

// findClasses follows the braces to the public class and to the one with main.
func (u *javaUnit) findClasses() {
	var open, mains []string // open has a type's name for its body, and "" for any other block
	next, public := "", false
	for _, match := range javaStructure().FindAllStringSubmatch(spaceOut(slashComments.code(u.source)), -1) {
		switch token := match[0]; {
		case match[1] != "":
			next = match[1]
			if public && len(open) == 0 {
				u.fileClass = cmp.Or(u.fileClass, next)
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
	u.fileClass = cmp.Or(u.fileClass, "Main")
	for _, preferred := range slices.Concat([]string{"Main", u.fileClass}, mains) {
		if slices.Contains(mains, preferred) {
			u.mainClass = preferred
			return
		}
	}
}

// spaceOut lets a pattern look at the character before a keyword without using up a brace.
func spaceOut(code string) string {
	return strings.NewReplacer("{", "{ ", "}", "} ", ";", "; ").Replace(code)
}

// dropStrayImports blanks the imports that an IDE added by accident: those that
// the source never uses, and whole packages outside the standard library.
func dropStrayImports(source string) (cleaned string, dropped []string) {
	code := slashComments.code(source)
	words := javaName().FindAllString(javaImport().ReplaceAllString(code, ""), -1)
	for _, at := range javaImport().FindAllStringSubmatchIndex(code, -1) {
		path, name := code[at[2]:at[3]], code[at[4]:at[5]]
		if !strings.HasPrefix(path, "java.") && !slices.Contains(words, name) {
			source, dropped = blankRange(source, at[0], at[1]), append(dropped, path)
		}
	}
	return source, dropped
}
