# Mistake: tests whether 5n^2 + 4 or 5n^2 - 4 is a square in floating point.
import math
import sys
for line in sys.stdin:
    n = int(line)
    if n == 0:
        break
    fib = any(math.sqrt(5 * n * n + d).is_integer() for d in (4, -4))
    print("Second win" if fib else "First win")
