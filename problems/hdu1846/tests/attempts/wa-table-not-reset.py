# Mistake: the losing sizes of earlier games stay marked.
lose = [False] * 1001
for _ in range(int(input())):
    n, m = map(int, input().split())
    for i in range(0, n + 1, m + 1):
        lose[i] = True
    print("second" if lose[n] else "first")
