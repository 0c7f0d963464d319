# Mistake: lets the first letters decide, as if they went to the back of the words.
from functools import lru_cache


@lru_cache(None)
def result(s):
    def play(alice, bob, rest):
        return (alice > bob) - (alice < bob) or result(rest)

    if not s:
        return 0
    return min(max(play(t[0], t[1], t[2:]), play(t[0], t[-1], t[1:-1])) for t in (s, s[::-1]))


for _ in range(int(input())):
    print(["Alice", "Draw", "Bob"][result(input()) + 1])
