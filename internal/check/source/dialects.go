package source

import (
	"regexp"
	"strings"
)

// MicrosoftHeader is the one of the [Headers] that has Visual Studio's own functions.
const MicrosoftHeader = "microsoft.h"

// microsoft passes scanf its pointers, without the size that follows each buffer.
const microsoft = `#include <stdarg.h>
#include <stdio.h>
#include <string.h>
static int tf_scanf_s(const char *format, ...) {
    void *to[8] = {0};
    const char *at = format;
    int n = 0;
    va_list rest;
    va_start(rest, format);
    while (n < 8 && (at = strchr(at, '%')) && *++at) {
        if (*at == '%' || *at == '*') { at++; continue; }
        to[n++] = va_arg(rest, void *);
        at += strspn(at, "0123456789hl");
        if (strchr("cs[", *at)) (void)va_arg(rest, unsigned);
    }
    va_end(rest);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
#define scanf_s tf_scanf_s
#define printf_s printf
#define TF_FIRST(first, ...) first
#define gets_s(...) (scanf("%[^\n]", TF_FIRST(__VA_ARGS__, 0)), getchar(), TF_FIRST(__VA_ARGS__, 0))
#define TF_LAST(a, b, c, ...) c
#define strcpy_s(to, ...) strcpy(to, TF_LAST(0, __VA_ARGS__, __VA_ARGS__, 0))
`

var microsoftOnly = Pattern(`(?m)(?:error|undefined).*\b_?((?:scanf|printf|gets|strcpy)_s)\b`)

// MicrosoftOnly returns the function of the [MicrosoftHeader] that a compiler has complained of, or "".
func MicrosoftOnly(complaint string) string {
	if match := microsoftOnly().FindStringSubmatch(complaint); match != nil {
		return match[1]
	}
	return ""
}

// Headers returns those that a compiler of C or C++ may lack, by their paths. Only GCC has bits/stdc++.h.
func Headers(text string) map[string]string {
	const standard = `algorithm array bit bitset cassert cctype cfloat climits cmath cstddef
		cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list
		map memory numeric optional queue set span sstream stack stdexcept string
		string_view tuple type_traits unordered_map unordered_set utility variant vector`
	var every strings.Builder
	// These take long to compile, and are left out unless the source seems to use them.
	slow := regexp.MustCompile(`chrono|complex|random|ranges|regex|valarray`).FindAllString(strings.NewReplacer("mt19937", "random", "views", "ranges").Replace(text), -1)
	for _, header := range append(strings.Fields(standard), slow...) {
		every.WriteString("#if __has_include(<" + header + ">)\n#include <" + header + ">\n#endif\n")
	}
	return map[string]string{"bits/stdc++.h": every.String(), MicrosoftHeader: microsoft}
}

var newerJavaScript = Pattern(`(?:\.(toSorted|toReversed|toSpliced|findLast|findLastIndex|with)|\b(structuredClone|(?:Object|Map)\.groupBy|Array\.fromAsync))\s*\(`)

// newerThanNode16 returns a function that a source calls, does not define, and the judge's Node lacks, or "".
func newerThanNode16(text string) string {
	code := SlashComments.Code(text)
	for _, match := range newerJavaScript().FindAllStringSubmatch(code, -1) {
		name := match[1] + match[2]
		if !regexp.MustCompile(`function\s+` + name + `\b|\b` + name + `\s*(\?\?|\|\|)?[=:]|[^.]\b` + name + `\s*\([^()]*\)\s*\{`).MatchString(code) {
			return name
		}
	}
	return ""
}
