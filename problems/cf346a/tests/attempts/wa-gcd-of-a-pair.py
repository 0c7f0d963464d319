# Mistake: takes the least gcd of two numbers for the gcd of all.
from itertools import combinations
from math import gcd

n = int(input())
numbers = list(map(int, input().split()))
step = min(gcd(a, b) for a, b in combinations(numbers, 2))
print("Alice" if (max(numbers) // step - n) % 2 else "Bob")
