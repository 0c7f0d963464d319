# Mistake: the table stops just before 1222, the last losing heap.
import sys
input = sys.stdin.readline

LIMIT = 1222
g = [0] * LIMIT
for n in range(3, LIMIT):
    seen = {g[a] ^ g[n - a] for a in range(1, (n + 1) // 2)}
    while g[n] in seen:
        g[n] += 1
for _ in range(int(input())):
    n = int(input())
    print("first" if n >= LIMIT or g[n] else "second")
