# Numbers for colors, with a border, and the floor in row 1.
from collections import deque

rows = [input() for _ in range(12)]
field = [[0] * 8] + [[0] + [".RGBPY".index(c) for c in row] + [0] for row in reversed(rows)] + [[0] * 8]


def group(y, x, seen):
    cells, queue = [(y, x)], deque([(y, x)])
    seen[y][x] = True
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not seen[nr][nc] and field[nr][nc] == field[y][x]:
                seen[nr][nc] = True
                cells.append((nr, nc))
                queue.append((nr, nc))
    return cells


def scan():
    seen, popped = [[False] * 8 for _ in range(14)], []
    for y in range(1, 13):
        for x in range(1, 7):
            if field[y][x] and not seen[y][x]:
                cells = group(y, x, seen)
                if len(cells) >= 4:
                    for r, c in cells:
                        popped.append((r, c))
    return popped


def pull(popped):
    for y, x in sorted(popped, reverse=True):
        for r in range(y, 13):
            field[r][x] = field[r + 1][x]


chain = 0
while True:
    popped = scan()
    if not popped:
        break
    pull(popped)
    chain += 1
print(chain)
