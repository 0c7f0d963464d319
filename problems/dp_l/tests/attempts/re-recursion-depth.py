# Mistake: recurses as deep as the row is long, past Python's default limit.
n = int(input())
a = list(map(int, input().split()))
memo = {}


def lead(l, r):
    if l > r:
        return 0
    if (l, r) not in memo:
        memo[l, r] = max(a[l] - lead(l + 1, r), a[r] - lead(l, r - 1))
    return memo[l, r]


print(lead(0, n - 1))
