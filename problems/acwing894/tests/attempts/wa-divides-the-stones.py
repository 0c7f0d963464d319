# Mistake: the two new piles share the stones, with i + j at most the old size.
g = [0] * 101
for v in range(1, 101):
    seen = {g[i] ^ g[j] for i in range(v) for j in range(v) if i + j <= v}
    while g[v] in seen:
        g[v] += 1
input()
x = 0
for a in map(int, input().split()):
    x ^= g[a]
print("Yes" if x else "No")
