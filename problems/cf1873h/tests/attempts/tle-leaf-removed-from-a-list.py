# Mistake: cuts off each leaf by rebuilding its neighbour's list, which is quadratic at a hub.
import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, marcel, valeriu = next(numbers), next(numbers), next(numbers)
    graph = [[] for _ in range(n + 1)]
    for _ in range(n):
        u, v = next(numbers), next(numbers)
        graph[u].append(v)
        graph[v].append(u)
    from_marcel, queue = {marcel: 0}, [marcel]
    for u in queue:
        for v in graph[u]:
            if v not in from_marcel:
                from_marcel[v] = from_marcel[u] + 1
                queue.append(v)
    entry, walked = valeriu, 0
    leaves = [u for u in queue if len(graph[u]) == 1]
    for leaf in leaves:
        (inner,) = graph[leaf]
        graph[inner] = [v for v in graph[inner] if v != leaf]
        if len(graph[inner]) == 1:
            leaves.append(inner)
        if leaf == entry:
            entry, walked = inner, walked + 1
    print("YES" if walked < from_marcel[entry] else "NO")
