# Mistake: a point on the circle counts as outside.
from math import isqrt

for _ in range(int(input())):
    d, k = map(int, input().split())
    z = isqrt(d * d // 2) // k * k
    print("Ashish" if (z + k) ** 2 + z * z < d * d else "Utkarsh")
