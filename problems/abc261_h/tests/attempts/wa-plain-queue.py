# Mistake: with a plain queue, Takahashi takes the first offer and not the lowest.
n, m, start = map(int, input().split())
comes_from = [[] for _ in range(n + 1)]
unsettled, highest = [0] * (n + 1), [0] * (n + 1)
for _ in range(m):
    a, b, weight = map(int, input().split())
    comes_from[b].append((a, weight))
    unsettled[a] += 1
queue = [(0, v, player) for v in range(1, n + 1) if not unsettled[v] for player in (0, 1)]
scores = {}
for score, v, player in queue:
    if (v, player) in scores:
        continue
    scores[v, player] = score
    for a, weight in comes_from[v]:
        if player == 1:
            queue.append((score + weight, a, 0))
        else:
            highest[a] = max(highest[a], score + weight)
            unsettled[a] -= 1
            if not unsettled[a]:
                queue.append((highest[a], a, 1))
print(scores.get((start, 0), "INFINITY"))
