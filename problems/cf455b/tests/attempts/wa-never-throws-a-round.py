# Mistake: both players try to win every round.
n, k = map(int, input().split())
words = [input() for _ in range(n)]


def wins(start):
    longer = {w[:len(start) + 1] for w in words if w.startswith(start) and w != start}
    return any(not wins(s) for s in longer)


print("First" if wins("") and k % 2 else "Second")
