# Mistake: lets Valeriu escape when both reach his entry in the same round.
def distances(graph, start):
    found, queue = {start: 0}, [start]
    for u in queue:
        for v in graph[u]:
            if v not in found:
                found[v] = found[u] + 1
                queue.append(v)
    return found


for _ in range(int(input())):
    n, a, b = map(int, input().split())
    graph = {v: set() for v in range(1, n + 1)}
    for _ in range(n):
        u, v = map(int, input().split())
        graph[u].add(v)
        graph[v].add(u)
    marcel, valeriu = distances(graph, a), distances(graph, b)
    leaves = [v for v in graph if len(graph[v]) == 1]
    for leaf in leaves:
        (v,) = graph.pop(leaf)
        graph[v].remove(leaf)
        if len(graph[v]) == 1:
            leaves.append(v)
    entry = min(graph, key=valeriu.get)
    print("YES" if a != b and valeriu[entry] <= marcel[entry] else "NO")
