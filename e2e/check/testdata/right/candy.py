# Scores the board as given, then the lines that each swap touches.
import sys
from itertools import groupby

n = int(sys.stdin.readline())
board = [list(sys.stdin.readline()[:-1]) for _ in range(n)]


def longest(rows, columns):
    lines = [board[r] for r in rows] + [[row[c] for row in board] for c in columns]
    return max(len(list(run)) for line in lines for _, run in groupby(line))


best = longest(range(n), range(n))
for r in range(n):
    for c in range(n):
        for y, x in ((r + 1, c), (r, c + 1)):
            if y < n and x < n and board[r][c] != board[y][x]:
                board[r][c], board[y][x] = board[y][x], board[r][c]
                best = max(best, longest({r, y}, {c, x}))
                board[r][c], board[y][x] = board[y][x], board[r][c]
print(best)
