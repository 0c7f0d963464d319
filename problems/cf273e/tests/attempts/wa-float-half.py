# Mistake: halves the pair count with float division.
from bisect import bisect_left

MOD = 10**9 + 7
n, p = map(int, input().split())
last, g = [2], [0]
while last[-1] < p:
    d = last[-1] + 1
    a, b = bisect_left(last, d // 3), bisect_left(last, d - d // 3)
    v = min({0, 1, 2} - {g[a], g[b]})
    end = min(3 * last[a] + 2, 3 * last[b] // 2)
    if v == g[-1]:
        last[-1] = end
    else:
        last.append(end)
        g.append(v)
cnt, lo = [0, 0, 0], 1
for end, v in zip(last, g):
    hi = min(end, p - 1)
    if lo <= hi:
        cnt[v] += int((2 * p - lo - hi) * (hi - lo + 1) / 2)
    lo = end + 1
dp = [1, 0, 0, 0]
for _ in range(n):
    dp = [sum(dp[x ^ v] * cnt[v] for v in range(3)) % MOD for x in range(4)]
print(sum(dp[1:]) % MOD)
