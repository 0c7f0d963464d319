# Mistake: assumes that a parent has a smaller number than its child.
import sys
input = sys.stdin.readline


def value(results):
    """Takes (options, their set, mex) of each child and returns the same for the parent."""
    below = 0
    for r in results:
        below ^= r[2]
    if len(results) == 1:
        options, seen, mex = results[0]
    else:
        size = min((len(r[0]) for r in results), default=0)
        options = [0] * size
        for r in results:
            for i in range(1, size + 1):
                options[-i] ^= r[0][-i]
        seen, mex = set(options), 0
    options.append(below)
    seen.add(below)
    while mex in seen:
        mex += 1
    return options, seen, mex


for _ in range(int(input())):
    n = int(input())
    parent = [0, *map(int, input().split())]
    results = [[] for _ in range(n + 1)]
    for v in range(n, 0, -1):
        results[parent[v]].append(value(results[v]))
    total = 0
    for r in results[0]:
        total ^= r[2]
    print("YES" if total else "NO")
