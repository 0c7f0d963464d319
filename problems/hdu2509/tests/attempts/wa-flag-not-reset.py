# The flag for a big row is set once, and stays on for all later games.
import sys

numbers = map(int, sys.stdin.read().split())
has_big_row = False
for n in numbers:
    total = 0
    for _ in range(n):
        row = next(numbers)
        total ^= row
        has_big_row |= row > 1
    print("Yes" if (total != 0) == has_big_row else "No")
