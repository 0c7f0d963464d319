# Mistake: every edge back to the parent is skipped, so a doubled edge counts as a bridge.
import sys

numbers = map(int, sys.stdin.read().split())


def search(node, parent):
    """The value on this node, and the least depth that an edge from its subtree reaches."""
    depth[node] = lowest = depth[parent] + 1
    total = 0
    for other in neighbours[node]:
        if not depth[other]:
            carried, reach = search(other, node)
            total ^= carried ^ 1 if reach <= depth[node] else carried + 1
            lowest = min(lowest, reach)
        elif other != parent and depth[other] < depth[node]:
            total ^= 1
            lowest = min(lowest, depth[other])
    return total, lowest


for pictures in numbers:
    game = 0
    for _ in range(pictures):
        depth = [0] * (next(numbers) + 1)
        neighbours = [[] for _ in depth]
        for _ in range(next(numbers)):
            a, b = next(numbers), next(numbers)
            neighbours[a].append(b)
            neighbours[b].append(a)
        game ^= search(1, 0)[0]
    print("Sally" if game else "Harry")
