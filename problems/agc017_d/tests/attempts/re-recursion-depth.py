# Mistake: the recursion is as deep as the tree, and Python allows 1000 calls.
n = int(input())
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    x, y = map(int, input().split())
    neighbours[x].append(y)
    neighbours[y].append(x)


def value(vertex, parent):
    total = 0
    for child in neighbours[vertex]:
        if child != parent:
            total ^= value(child, vertex) + 1
    return total


print("Alice" if value(1, 0) else "Bob")
