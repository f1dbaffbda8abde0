package message

// The verdicts of check. Korean has the judge's own words for them.
var (
	VerdictAC  = Text{"accepted", "맞았습니다"}
	VerdictWA  = Text{"wrong answer", "틀렸습니다"}
	VerdictTLE = Text{"time limit exceeded", "시간 초과"}
	VerdictMLE = Text{"memory limit exceeded", "메모리 초과"}
	VerdictOLE = Text{"output limit exceeded", "출력 초과"}
	VerdictRE  = Text{"runtime error", "런타임 에러"}
	VerdictCE  = Text{"compile error", "컴파일 에러"}
)

// The report of check.
var (
	CheckPassed     = Unit{"%s: %d case passed (seed %d).", "%s: all %d cases passed (seed %d).", "%s: 테스트 %d개를 모두 통과했습니다 (시드 %d)."}
	CheckPassedFile = Unit{"%s: %d case passed.", "%s: all %d cases passed.", "%s: 테스트 %d개를 통과했습니다."}
	CheckNoProof    = Text{
		"That is evidence, not a proof. To try others, change --seed or raise --cases.",
		"모든 입력에서 맞다는 증명은 아닙니다. 다른 입력도 시험하려면 --seed를 바꾸거나 --cases를 늘려 보세요.",
	}
	CheckOnlyFile = Text{
		"Only that input was tried. Run again without --input for the whole search.",
		"주어진 입력만 시험했습니다. 전체 테스트를 돌리려면 --input 없이 다시 실행하세요.",
	}
	CheckFailed       = Text{"%s on case %d (seed %d).", "%s: %d번 테스트에서 실패했습니다 (시드 %d)."}
	CheckFailedSample = Text{"%s on case %d, an official sample.", "%s: %d번 테스트(공식 예제)에서 실패했습니다."}
	CheckFailedFile   = Text{"%s on case %d of your input.", "%s: 주어진 입력의 %d번 보드에서 실패했습니다."}

	CheckInput       = Text{"Input:", "반례:"}
	CheckShrunkInput = Text{"Smallest failing input found:", "찾아낸 가장 작은 반례:"}
	CheckLargeInput  = Text{
		"The input is a %d×%[1]d board. Keep it with --save FILE.",
		"반례는 %d×%[1]d 보드입니다. --save FILE로 저장할 수 있습니다.",
	}
	CheckCutShort = Text{
		"Shrinking ran out of time; a longer --shrink-time may find a smaller one.",
		"반례를 줄이는 도중에 시간이 다 되었습니다. --shrink-time을 늘리면 더 작은 반례를 찾을 수도 있습니다.",
	}
	CheckExpected = Text{"Right answer: %d", "정답:    %d"}
	CheckGot      = Text{"Your output:  %s", "내 출력: %s"}
	CheckExitCode = Text{"It ended with exit status %d.", "비정상 종료했습니다 (종료 코드 %d)."}
	CheckCrash    = Text{"It crashed with %s.", "비정상 종료했습니다 (%s)."}
	CheckTime     = Text{"It did not finish within %s s.", "제한 시간 %s초 안에 끝나지 않았습니다."}
	CheckMemory   = Text{"It needed more than %s of memory.", "메모리 제한(%s)을 넘었습니다."}
	CheckOutput   = Text{"It printed more than %s.", "출력 제한(%s)을 넘었습니다."}
	CheckStderr   = Text{"It wrote to standard error:", "표준 에러 출력:"}
	CheckRemarks  = Text{"The compiler warned:", "컴파일러 경고:"}

	CheckMistake  = Text{"Likely mistake (%s):", "의심되는 실수 (%s):"}
	CheckEvidence = Text{
		"That mistake gives your program's output on all %d inputs tried.",
		"시험한 입력 %d개 모두에서, 이 실수를 한 풀이와 출력이 같았습니다.",
	}
	CheckUnknown = Text{
		"The cause is unknown: no known mistake gives your program's output on every input tried.",
		"원인은 알 수 없습니다. 알려진 실수 중에는 시험한 모든 입력에서 같은 출력을 내는 것이 없습니다.",
	}
	CheckHint  = Text{"Hint: %s", "힌트: %s"}
	CheckWhy   = Text{"Why the answer is %d:", "정답이 %d인 이유:"}
	CheckSaved = Text{
		"Saved the input to %s. After a fix, try it again with --input.",
		"반례를 %s 파일에 저장했습니다. 코드를 고친 뒤 --input으로 다시 확인해 보세요.",
	}
	CheckWarning = Text{"warning: ", "경고: "}

	CheckTimeUsed   = Text{"Slowest case: %.2f s of %s s.", "가장 오래 걸린 테스트: %.2f초 (제한 %s초)."}
	CheckMemoryUsed = Text{"Most memory: %s of %s.", "최대 메모리: %s (제한 %s)."}
)

// Why a check could not be made. Each follows the name of a file or a command.
var (
	CheckNoSource  = Text{"no such file", "파일을 찾을 수 없습니다"}
	CheckLookalike = Text{
		"no such file; %q looks the same but has other characters, so complete the name with Tab",
		"파일을 찾을 수 없습니다. %q 경로는 똑같아 보이지만 다른 문자가 섞여 있으니, Tab 키로 이름을 자동 완성해 보세요",
	}
	CheckUnknownLanguage = Text{
		"cannot tell the language; expected a name that ends in %s, or -- and a command to run",
		"어떤 언어인지 알 수 없습니다. 확장자가 %s 중 하나인 파일을 지정하거나, -- 뒤에 실행할 명령을 적으세요",
	}
	CheckMissingTool = Text{
		"%s needs %s, which was not found; install it or add it to PATH",
		"%s 코드를 실행하는 데 필요한 %s 명령을 찾을 수 없습니다. 설치하거나 PATH에 추가하세요",
	}
	CheckBrokenTool = Text{
		"%s needs %s, which does not work here: %s",
		"%s 코드를 실행하는 데 필요한 %s 명령이 작동하지 않습니다: %s",
	}
	CheckOr           = Text{" or ", " 또는 "}
	CheckNoCommand    = Text{"command not found", "명령을 찾을 수 없습니다"}
	CheckLocalCommand = Text{
		"command not found; for the file in this folder, write ./%s",
		"명령을 찾을 수 없습니다. 현재 폴더의 파일이라면 ./%s처럼 적으세요",
	}
	CheckQuotedCommand = Text{
		"command not found; write the command and its arguments without quotes around them",
		"명령을 찾을 수 없습니다. 명령과 인자를 따옴표로 한데 묶지 말고 적으세요",
	}
)

// The progress of check.
var (
	CheckBuilding   = Text{"building", "빌드하는 중"}
	CheckSearching  = Text{"case %d of %d", "테스트 %d/%d"}
	CheckShrinking  = Text{"found a failure; shrinking it, run %d", "반례를 찾아 줄이는 중 (%d회 실행)"}
	CheckDiagnosing = Text{"comparing with known mistakes, run %d", "알려진 실수와 비교하는 중 (%d회 실행)"}
)
