# A place that is listed twice goes into the xor twice, and so drops out.
import sys

numbers = map(int, sys.stdin.read().split())
for n in numbers:
    total = 0
    for _ in range(n):
        place = next(numbers)
        total ^= 2 * place + (bin(place).count("1") % 2 == 0)
    print("No" if total else "Yes")
