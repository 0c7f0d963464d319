# A triple that is still being searched counts as a draw, and what follows from that is kept.
from collections import defaultdict

words = [input() for _ in range(int(input()))]
moves = defaultdict(list)
for word in words:
    moves[word[:3]].append(word[-3:])
known = {}


def outcome(triple):
    if triple not in known:
        known[triple] = 0
        known[triple] = max((-outcome(to) for to in moves[triple]), default=-1)
    return known[triple]


for word in words:
    print({1: "Aoki", 0: "Draw", -1: "Takahashi"}[outcome(word[-3:])])
