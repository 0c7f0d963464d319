# Mistake: the winning nodes are printed in the order in which the search finds them.
n = int(input())
colours = [1] + list(map(int, input().split()))
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    neighbours[u].append(v)
    neighbours[v].append(u)


def solve(node, parent):
    """The subtree's value, and each move in it with the value that it leaves."""
    children = [solve(child, node) for child in neighbours[node] if child != parent]
    below = 0
    for value, _ in children:
        below ^= value
    moves = [] if colours[node] else [(node, below)]
    for value, inner in children:
        moves += [(pick, after ^ below ^ value) for pick, after in inner]
    return min(set(range(len(moves) + 1)) - {after for _, after in moves}), moves


print(*[pick for pick, after in solve(1, 0)[1] if after == 0] or [-1], sep="\n")
