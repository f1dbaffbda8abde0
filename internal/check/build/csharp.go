package build

import (
	"fmt"
	"path/filepath"
	"strings"
)

// buildCSharp prefers .NET, which the judge has. Mono's compiler knows only older C#.
func buildCSharp(w *workspace) error {
	if err := w.write("solution.cs"); err != nil {
		return err
	}
	if dotnet, err := w.find("--version", "dotnet"); err == nil {
		dotnet.env = []string{"DOTNET_NOLOGO=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1"}
		// A runtime without its SDK has no version.
		if result, err := w.run(dotnet, "--version"); err == nil && result.Succeeded() {
			major, _, _ := strings.Cut(strings.TrimSpace(result.Stdout), ".")
			return w.buildWithDotnet(dotnet, major)
		}
	}
	mcs, err := w.find("--version", "mcs")
	if err != nil {
		return w.missing("dotnet", "mcs")
	}
	mono, err := w.find("--version", "mono")
	if err != nil {
		return err
	}
	w.args = []string{mono.path, "--debug", filepath.Join(w.dir, "solution.exe")}
	return w.compile(mcs, "-optimize+", "-debug", "-warn:0", "-unsafe", "-codepage:utf8", "-define:ONLINE_JUDGE;BOJ", "-r:System.Numerics", "-out:solution.exe", "solution.cs")
}

const cSharpProject = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net%s.0</TargetFramework><UseAppHost>false</UseAppHost>
<ImplicitUsings>enable</ImplicitUsings><AllowUnsafeBlocks>true</AllowUnsafeBlocks><InvariantGlobalization>true</InvariantGlobalization>
<DefineConstants>ONLINE_JUDGE;BOJ</DefineConstants><WarningLevel>0</WarningLevel><NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>`

func (w *workspace) buildWithDotnet(dotnet tool, major string) error {
	if err := w.writeFile("solution.csproj", fmt.Sprintf(cSharpProject, major)); err != nil {
		return err
	}
	// This name must go before "solution.cs", which is its prefix.
	w.renames = append([]string{" [" + filepath.Join(w.dir, "solution.csproj") + "]", ""}, w.renames...)
	w.args = []string{dotnet.path, filepath.Join(w.dir, "out", "solution.dll")}
	// With our folder as its only source of packages, it stays off the network.
	err := w.compile(dotnet, "build", "--configuration", "Release", "--output", "out", "--source", w.dir, "--nologo", "--verbosity", "quiet",
		"-nodeReuse:false", "-p:UseSharedCompilation=false", "-clp:NoSummary", "solution.csproj")
	w.remarks = ""
	return err
}
