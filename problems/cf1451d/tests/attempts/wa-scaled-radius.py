# Mistake: scales the step to 1, and rounds the radius down.
from math import isqrt

for _ in range(int(input())):
    d, k = map(int, input().split())
    d //= k
    z = isqrt(d * d // 2)
    print("Ashish" if (z + 1) ** 2 + z * z <= d * d else "Utkarsh")
