# Mistake: takes the greatest distance from Alice for the diameter.
for _ in range(int(input())):
    n, a, b, da, db = map(int, input().split())
    graph = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, input().split())
        graph[u].append(v)
        graph[v].append(u)
    distance, queue = {a: 0}, [a]
    for u in queue:
        for v in graph[u]:
            if v not in distance:
                distance[v] = distance[u] + 1
                queue.append(v)
    wins = distance[b] <= da or min(max(distance.values()), db) <= 2 * da
    print("Alice" if wins else "Bob")
