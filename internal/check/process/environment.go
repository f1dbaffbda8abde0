package process

import (
	"slices"
	"strings"
	"sync"
)

// inherited are the variables by which systems, toolchains and their version managers find themselves.
// They are whole names, since a token's name often starts as its tool's do.
var inherited = sync.OnceValue(func() []string {
	return strings.Fields(`PATH PWD HOME USER LOGNAME LANG LC_ALL LC_CTYPE TZ TMPDIR TMP TEMP XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME
	LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH SDKROOT DEVELOPER_DIR
	SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) INCLUDE LIB
	JAVA_HOME CLASSPATH KOTLIN_HOME PYTHONHOME PYTHONPATH VIRTUAL_ENV CONDA_PREFIX NODE_PATH GEM_HOME GEM_PATH RUBYLIB DOTNET_ROOT MONO_PATH
	GOROOT GOPATH GOCACHE GORACE CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN NIX_CFLAGS_COMPILE NIX_LDFLAGS
	PYENV_ROOT PYENV_VERSION RBENV_ROOT RBENV_VERSION NODENV_ROOT NODENV_VERSION JENV_ROOT VOLTA_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR`)
})

// isPrivate reports whether a program must not see a variable, which may be a teacher's token.
func isPrivate(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return !slices.Contains(inherited(), strings.ToUpper(name))
}
