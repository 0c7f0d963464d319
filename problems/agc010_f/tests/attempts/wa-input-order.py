# Mistake: decides the vertices in input order, before their smaller neighbours are known.
n = int(input())
stones = [0] + list(map(int, input().split()))
neighbours = [[] for _ in stones]
for _ in range(n - 1):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)
wins = [False] * (n + 1)
for v in range(1, n + 1):
    wins[v] = any(stones[u] < stones[v] and not wins[u] for u in neighbours[v])
print(*(v for v in range(1, n + 1) if wins[v]))
