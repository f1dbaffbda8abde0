"""Follows a solution with sys.settrace. The records are described in probe.go."""

from __future__ import annotations

import json
import os
import sys
import types
from collections import deque
from collections.abc import Callable

MOST_LINES, MOST_CALLS = 30_000, 300
LISTS = (list, tuple, deque, bytearray)
WATCHED = {int, bool, str, dict, set, *LISTS}
NAME = "<solution>"

out = sys.stdout
frames: list[types.FrameType] = []
last: dict[tuple[str, str], object] = {}
lines = 0


def tell(record: str) -> None:
    out.write(f"\x1e{record}\n")


def copied(value: object) -> object:
    """Returns a copy that is equal to the value until a cell changes."""
    if type(value) is set:
        return set(value)
    if type(value) is dict:
        return {key: copied(cell) for key, cell in value.items()}
    if type(value) in LISTS:
        return type(value)(type(row)(row) if type(row) in LISTS else row for row in value)
    return value


def plain(value: object, depth: int = 0) -> object:
    if isinstance(value, (int, str)):
        return int(value) if type(value) is bool else value
    if type(value) is set and depth == 0:
        return [[int((row, column) in value) for column in range(16)] for row in range(16)]
    if isinstance(value, dict) and depth == 0:
        if all(type(key) is tuple and len(key) == 2 for key in value):
            return [[plain(value.get((row, column)), 2) for column in range(16)] for row in range(16)]
        return [plain(value.get(row), 1) for row in range(16)]
    if isinstance(value, LISTS) and depth < 2:
        return [plain(cell, depth + 1) for cell in list(value)[: 16 if depth else 200]]
    if isinstance(value, LISTS) and value:  # a cell that is a color and its marks
        return plain(value[0], 2) if not isinstance(value[0], LISTS) else None
    return None


def look(owner: str, variables: dict[str, object]) -> None:
    for name, value in variables.items():
        kind = type(value)
        if kind in WATCHED:
            if last.get((owner, name)) != value and name[:2] != "__" and (kind in (int, bool) or len(value) <= 200):
                last[owner, name] = copied(value)
                tell(f"V {owner}{name} {json.dumps(plain(value), separators=(',', ':'))}")
        elif kind.__module__ == "__main__" and owner != "self.":
            look("self.", getattr(value, "__dict__", {}))


def follow_frame(frame: types.FrameType, event: str, result: object) -> Callable | None:
    global lines
    name = frame.f_code.co_name
    # A comprehension or a lambda counts as part of its line.
    if frame.f_code.co_filename != NAME or name[0] == "<" and name != "<module>":
        return None
    # Only the innermost call of a function counts.
    for function, known in {each.f_code.co_name: each for each in frames}.items():
        look("" if function == "<module>" else function + ".", known.f_locals)
    if event == "call":
        frames.append(frame)
        tell(f"C {frame.f_code.co_firstlineno} {'' if name == '<module>' else name}")
    elif event == "return":
        frames.pop()
        tell(f"R {result:d}" if type(result) in (int, bool) else "R")
    elif event == "line":
        lines += 1
        tell(f"L {frame.f_lineno}")
    if lines > MOST_LINES or len(frames) > MOST_CALLS:
        tell("E")
        out.flush()
        os._exit(0)
    return follow_frame


def follow(source: str) -> None:
    code = compile(source, NAME, "exec", dont_inherit=True)
    sys.settrace(follow_frame)
    try:
        exec(code, {"__name__": "__main__", "__file__": __file__})
    finally:
        sys.settrace(None)
