# The recursion starts from halves of 4 bits, which is right only for coordinates below 256.
import sys
from functools import lru_cache


@lru_cache(None)
def product(a, b, bits):
    if bits == 1:
        return a & b & 1
    half = bits // 2
    base = 1 << half
    (a1, a0), (b1, b0) = divmod(a, base), divmod(b, base)
    high = product(a1, b1, half)
    cross = product(a1, b0, half) ^ product(a0, b1, half)
    return (high ^ cross) * base ^ product(a0, b0, half) ^ product(high, base // 2, half)


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    total = 0
    for _ in range(next(numbers)):
        total ^= product(next(numbers), next(numbers), 8)
    print("Have a try, lxhgww." if total else "Don't waste your time.")
