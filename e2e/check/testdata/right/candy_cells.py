# Walks outward from a cell, and so measures only the runs through it.
n = int(input())
board = [list(input()) for _ in range(n)]


def through(r, c):
    most = 0
    for dr, dc in ((0, 1), (1, 0)):
        length = 1
        for sign in (-1, 1):
            y, x = r + sign * dr, c + sign * dc
            while 0 <= y < n and 0 <= x < n and board[y][x] == board[r][c]:
                length += 1
                y, x = y + sign * dr, x + sign * dc
        most = max(most, length)
    return most


best = max(through(r, c) for r in range(n) for c in range(n))
for r in range(n):
    for c in range(n):
        for y, x in ((r + 1, c), (r, c + 1)):
            if y < n and x < n and board[r][c] != board[y][x]:
                board[r][c], board[y][x] = board[y][x], board[r][c]
                best = max(best, through(r, c), through(y, x))
                board[r][c], board[y][x] = board[y][x], board[r][c]
print(best)
