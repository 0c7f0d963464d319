# A level's xor is not cleared after use, so a second successor on that level undoes the first.
from functools import lru_cache

n, m = map(int, input().split())
values = list(map(int, input().split()))
successors = [[] for _ in range(n)]
for _ in range(m):
    u, v = map(int, input().split())
    successors[u - 1].append(v - 1)


@lru_cache(None)
def level(vertex):
    below = {level(to) for to in successors[vertex]}
    return min(set(range(len(below) + 1)) - below)


xors = [0] * n
for vertex in range(n):
    xors[level(vertex)] ^= values[vertex]
can_fall = [v for v in range(n) if values[v] ^ xors[level(v)] < values[v]]
if can_fall:
    chosen = max(can_fall, key=level)
    for vertex in [chosen] + successors[chosen]:
        values[vertex] ^= xors[level(vertex)]
    print("WIN")
    print(*values)
else:
    print("LOSE")
