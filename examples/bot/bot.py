"""A small player for tilefall match. It joins puyos of one color, and keeps its field low.

    tilefall match 'run:python3 examples/bot/bot.py' level:1 --games 10
"""

import json
import sys

Columns = list[str]  # six, each from the floor up


def columns_of(field: str) -> Columns:
    rows = field.split("/")[::-1]
    return ["".join(row[x] for row in rows).rstrip(".") for x in range(6)]


def liking(columns: Columns, x: int, puyos: str) -> int:
    """How good it looks to drop two puyos, the lower one first, on a column."""
    total = -3 * len(columns[x]) - (100 if x == 2 and len(columns[x]) >= 9 else 0)
    for y, color in enumerate(puyos, len(columns[x])):
        for near_x, near_y in (x - 1, y), (x + 1, y), (x, y - 1):
            if 0 <= near_x < 6 and 0 <= near_y < len(columns[near_x]) and columns[near_x][near_y] == color:
                total += 10
    return total


def choose(field: str, pair: str) -> str:
    columns = columns_of(field)
    # The pair starts in column 3, and this player never tries to climb a column of 12.
    free = [x for x in range(6) if all(len(c) < 12 for c in columns[min(x, 2) : max(x, 2) + 1])]
    moves = [(liking(columns, x, puyos), f"{x + 1}{side}") for x in free for side, puyos in (("N", pair), ("S", pair[::-1]))]
    return max(moves)[1]


for line in sys.stdin:
    you = json.loads(line)["you"]
    print(choose(you["field"], you["pairs"][0]), flush=True)  # without flush, the match would wait for ever
