# Mistake: starts from the range 0..99, which leaves out the intervals that end at 100.
from functools import lru_cache

for _ in range(int(input())):
    intervals = [tuple(map(int, input().split())) for _ in range(int(input()))]

    @lru_cache(None)
    def value(l, r):
        options = {value(l, start) ^ value(end, r) for start, end in intervals if l <= start and end <= r}
        return min(set(range(len(options) + 1)) - options)

    print("Alice" if value(0, 99) else "Bob")
