# Mistake: settles the cells from right to left, though moves go both ways.
n = int(input())
a = list(map(int, input().split()))
wins = [False] * n
for i in reversed(range(n)):
    wins[i] = any(a[j] > a[i] and not wins[j] for j in range(i % a[i], n, a[i]))
print("".join("A" if w else "B" for w in wins))
