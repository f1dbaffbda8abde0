package message

// Warnings of check, about a source that runs here and would not on the judge.
var (
	WarnInputFile = Text{
		"the program reads the file \"%s\", so the input was put there. The judge has no such file: read standard input before you submit.",
		"프로그램이 \"%s\" 파일을 읽기 때문에 입력을 그 파일에 넣어 실행했습니다. 채점 서버에는 이 파일이 없으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
	}
	WarnRelativeStdin = Text{
		"the program reads dev/stdin, so the input was put there. That path depends on the folder that the judge runs it in; /dev/stdin does not.",
		"프로그램이 dev/stdin을 읽기 때문에 입력을 그 경로에 넣어 실행했습니다. 이 경로는 실행 폴더에 따라 달라지므로 /dev/stdin을 쓰는 편이 안전합니다.",
	}
	WarnPackageLine = Text{
		"the judge does not accept a package line; remove it before you submit.",
		"채점 서버에서는 package 선언이 있으면 실행되지 않습니다. 제출하기 전에 지우세요.",
	}
	WarnJavaClass = Text{
		"the judge starts the class Main; rename %s before you submit.",
		"채점 서버는 Main 클래스를 실행합니다. 제출하기 전에 %s 클래스의 이름을 Main으로 바꾸세요.",
	}
	WarnJavaImports = Text{
		"it compiles only without these unused imports; remove them before you submit: %s",
		"쓰지 않는 다음 import 문을 빼야 컴파일됩니다. 제출하기 전에 지우세요: %s",
	}
	WarnCIsCPlusPlus = Text{
		"this .c file compiles only as C++; submit it as C++.",
		"이 .c 파일은 C++로만 컴파일됩니다. 언어를 C++로 골라 제출하세요.",
	}
	WarnGoPackage = Text{
		"the judge needs package main; rename package %s before you submit.",
		"채점 서버에서는 package main이어야 합니다. 제출하기 전에 package %s 부분을 바꾸세요.",
	}
)

// Hints of check, for failures that are not a mistake in the rules.
var (
	HintNoMain = Text{
		"The source has no main function, so there is nothing to run.",
		"소스에 main 함수가 없어서 실행할 수 없습니다.",
	}
	HintCompilerStopped = Text{
		"The compiler was stopped, because it took too much time or memory, or printed too much.",
		"컴파일러가 시간이나 메모리를 너무 많이 쓰거나 메시지를 너무 많이 출력해서 중단했습니다.",
	}
	HintEmptyOutput = Text{
		"The program printed nothing. Check that it calls your solution, reads standard input, and prints and flushes the answer on every path.",
		"아무것도 출력하지 않았습니다. 풀이 함수를 호출하는지, 표준 입력을 읽는지, 어떤 경우에도 답을 출력하고 버퍼를 비우는지(flush) 확인해 보세요.",
	}
	HintRedirectedOutput = Text{
		"The program printed nothing, and its source seems to send the output to a file. The judge reads only standard output.",
		"아무것도 출력하지 않았습니다. 소스를 보면 출력을 파일로 보내는 것 같은데, 채점 서버는 표준 출력만 읽습니다.",
	}
	HintExtraBefore = Text{
		"The output ends with the right answer, but has extra output before it. Remove debug prints and prompts, or send them to standard error.",
		"마지막에 출력한 답은 맞지만 그 앞에 불필요한 출력이 있습니다. 디버깅용 출력이나 안내 문구를 지우거나 표준 에러로 보내세요.",
	}
	HintExtraOutput = Text{
		"There is extra output: the judge expects one number and nothing else. Remove debug prints, or send them to standard error.",
		"불필요한 출력이 있습니다. 정수 하나만 출력해야 하니, 디버깅용 출력을 지우거나 표준 에러로 보내세요.",
	}
	HintNotANumber = Text{
		"The output is not a plain whole number. Print the answer in digits, and nothing else.",
		"출력이 정수 형식이 아닙니다. 다른 문자 없이 답만 숫자로 출력하세요.",
	}
	HintConstant = Text{
		"The program prints the same thing for every input. Check that it reads standard input, and not a sample written into the source or a file.",
		"어떤 입력을 주어도 출력이 같습니다. 소스나 파일에 적어 둔 예제가 아니라 표준 입력을 읽고 있는지 확인해 보세요.",
	}
	HintOtherProblem = Text{
		"Not one answer was right, even on the samples. Is this a solution to problem %d?",
		"예제를 포함해 맞힌 입력이 하나도 없습니다. %d번 문제의 풀이가 맞는지 확인해 보세요.",
	}
	HintUnsteady = Text{
		"A second run on the same input ended differently. Look for a variable that is never initialized, or an index out of bounds.",
		"같은 입력으로 다시 실행하니 결과가 달라졌습니다. 초기화하지 않은 변수나 배열 범위를 벗어난 접근이 없는지 확인해 보세요.",
	}
	HintExitStatus = Text{
		"The answer is right, but the exit status must be 0. Check what main returns.",
		"답은 맞지만 종료 코드가 0이어야 합니다. main의 반환값을 확인해 보세요.",
	}
	HintMissingFile = Text{
		"The program opens a file that is not there. The judge has no input file either: read standard input.",
		"없는 파일을 열려고 했습니다. 채점 서버에도 입력 파일은 없으니 표준 입력을 읽도록 바꾸세요.",
	}
	HintMissingReturn = Text{
		"Start with the compiler's warning. In an optimized build, as on the judge, a function that ends without its return can crash or loop; declare it void if it returns nothing.",
		"컴파일러 경고부터 고쳐 보세요. 채점 서버처럼 최적화해서 빌드하면 return 없이 끝나는 함수 때문에 비정상 종료하거나 무한 루프에 빠질 수 있습니다. 반환값이 없다면 void로 선언하세요.",
	}
	HintBadAccess = Text{
		"That is usually an index out of bounds, an array that is too small, or a recursion that never ends.",
		"대개 배열 범위를 벗어났거나, 배열이 너무 작거나, 재귀가 끝나지 않을 때 생기는 오류입니다.",
	}
	HintOnlySlow = Text{
		"Too slow, but not wrong so far: the answers to all %d earlier cases were right.",
		"느릴 뿐, 틀린 답은 아직 없습니다. 앞선 테스트 %d개는 모두 맞혔습니다.",
	}
	HintRescan = Text{
		"The usual cause is copying or rescanning the whole board for every swap. Swap in place, and recount only the rows and columns that changed.",
		"교환할 때마다 보드 전체를 복사하거나 다시 훑는 것이 흔한 원인입니다. 제자리에서 교환하고, 바뀐 행과 열만 다시 세어 보세요.",
	}
	HintPyPy = Text{
		"If you submit it as PyPy, check it that way: tilefall check candy -- pypy3 FILE",
		"PyPy로 제출한다면 이렇게 확인하세요: tilefall check candy -- pypy3 FILE",
	}
	HintEndlessLoop = Text{
		"This input is small, so look for a loop or a search that never ends, or that visits the same cells again and again.",
		"입력이 작은데도 끝나지 않습니다. 무한 루프에 빠지거나 같은 칸을 거듭 방문하는 탐색이 없는지 확인해 보세요.",
	}
	HintAsleep = Text{
		"The program was waiting, not computing. Look for a sleep, a pause, or a thread that never ends.",
		"프로그램이 계산은 하지 않고 기다리고만 있었습니다. sleep이나 pause, 끝나지 않는 스레드가 없는지 확인해 보세요.",
	}
	HintGrowingMemory = Text{
		"Look for a queue or a list that keeps growing. Mark a cell as visited when you add it to the queue.",
		"큐나 리스트가 끝없이 커지지 않는지 확인해 보세요. 방문 표시는 큐에 넣을 때 해야 합니다.",
	}
	HintEndlessOutput = Text{
		"Look for a debug print inside a loop, or a loop that never ends.",
		"반복문 안에 디버깅용 출력이 남아 있거나 반복문이 끝나지 않는 것은 아닌지 확인해 보세요.",
	}
)
