# Mistake: the special case m = n prints n * k without reducing it.
M = 10**9 + 7
games = [tuple(map(int, input().split())) for _ in range(int(input()))]
factorial = [1]
for i in range(1, max(games)[0] + 1):
    factorial.append(factorial[-1] * i % M)

for n, m, k in games:
    if m == n:
        print(n * k)
        continue
    total = 0
    for i in range(1, m + 1):
        below = factorial[m - i] * factorial[n - m - 1] * pow(2, n - i, M)
        total += i * factorial[n - i - 1] * pow(below, M - 2, M)
    print(total * k % M)
