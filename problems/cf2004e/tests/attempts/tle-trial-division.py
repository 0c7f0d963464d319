# Mistake: sieves the primes, but factors the other piles by trial, which is quick on random ones.
import sys
from bisect import bisect_right
from itertools import compress
from math import isqrt

games = [list(map(int, line.split())) for line in sys.stdin.readlines()[2::2]]
largest = max(map(max, games))
is_prime = bytearray([0, 1]) * (largest // 2 + 1)
for odd in range(3, isqrt(largest) + 1, 2):
    if is_prime[odd]:
        multiples = range(odd * odd, len(is_prime), 2 * odd)
        is_prime[odd * odd :: 2 * odd] = bytes(len(multiples))
# The 1 stands in for the prime 2, so each odd prime has its rank.
primes = list(compress(range(1, largest + 1, 2), is_prime[1::2]))

for piles in games:
    total = 0
    for pile in piles:
        if pile % 2:
            factor = pile if is_prime[pile] else 3
            while pile % factor:
                factor += 2
            total ^= bisect_right(primes, factor)
    print("Alice" if total else "Bob")
