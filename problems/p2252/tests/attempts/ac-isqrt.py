# Computes floor(k * phi) exactly with an integer square root.
from math import isqrt

a, b = sorted(map(int, input().split()))
k = b - a
print(0 if (k + isqrt(5 * k * k)) // 2 == a else 1)
