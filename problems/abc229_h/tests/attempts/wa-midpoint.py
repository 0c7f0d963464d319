# Mistake: a column is given the midpoint of its bounds, not the simplest number between them.
from functools import lru_cache


def moves(column, own):
    for row, piece in enumerate(column):
        if piece not in (own, "."):
            yield column[:row] + "." + column[row + 1 :]
        elif piece == own and row > 0 and column[row - 1] == ".":
            yield column[: row - 1] + own + "." + column[row + 1 :]


@lru_cache(None)
def value(column):
    low = max(map(value, moves(column, "W")), default=None)
    high = min(map(value, moves(column, "B")), default=None)
    if low is None:
        return 0 if high is None else high - 1
    return low + 1 if high is None else (low + high) / 2


rows = [input() for _ in range(int(input()))]
print("Takahashi" if sum(value("".join(column)) for column in zip(*rows)) > 0 else "Snuke")
