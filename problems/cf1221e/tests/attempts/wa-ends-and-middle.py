# Mistake: tries only the end and the middle of the long gap.
import sys
input = sys.stdin.readline


def solve(a, b, s):
    gaps = [len(g) for g in s.split("X") if len(g) >= b]
    if any(g < a for g in gaps):
        return False
    big = [g for g in gaps if g >= 2 * b]
    shared = len(gaps) - len(big)
    if not big:
        return shared % 2 == 1
    if len(big) > 1:
        return False
    rest = big[0] - a
    for l in (0, rest // 2):
        r = rest - l
        if (l < b or a <= l < 2 * b) and (r < b or a <= r < 2 * b):
            if (shared + (l >= a) + (r >= a)) % 2 == 0:
                return True
    return False


out = []
for _ in range(int(input())):
    a, b = map(int, input().split())
    out.append("YES" if solve(a, b, input().strip()) else "NO")
print("\n".join(out))
