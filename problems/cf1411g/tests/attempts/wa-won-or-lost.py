# Mistake: a vertex is only marked won or lost, as if every Grundy value were 0 or 1.
from graphlib import TopologicalSorter

P = 998244353
n, m = map(int, input().split())
options = {v: [] for v in range(1, n + 1)}
for _ in range(m):
    u, v = map(int, input().split())
    options[u].append(v)
won = {}
for v in TopologicalSorter(options).static_order():
    won[v] = not all(won[to] for to in options[v])
ones = sum(won.values())
print(ones * pow(2 * ones + 1, P - 2, P) % P)
