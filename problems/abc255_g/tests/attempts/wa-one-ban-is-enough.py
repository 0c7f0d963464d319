# Mistake: takes one ban to cut off a value, though another size may have that value too.
from bisect import bisect_left

n, m = map(int, input().split())
heaps = list(map(int, input().split()))
bans = {}
for _ in range(m):
    size, take = map(int, input().split())
    bans.setdefault(size, []).append(take)
repeats, repeated = [], {}


def value(size):
    return repeated.get(size, size - bisect_left(repeats, size))


for size in sorted(bans):
    repeated[size] = min(value(size - take) for take in bans[size])
    repeats.append(size)
xor = 0
for heap in heaps:
    xor ^= value(heap)
print("Takahashi" if xor else "Aoki")
