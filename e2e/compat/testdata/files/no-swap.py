from itertools import groupby

rows = [input() for _ in range(int(input()))]
print(max(len(list(run)) for line in rows + list(zip(*rows)) for _, run in groupby(line)))
