# The loop over the powers of two stops below k, and so misses a k that is one of them.
n, m, k = map(int, input().split())
rectangles = [tuple(map(int, input().split())) for _ in range(m)]
rows = sorted({row for a, _, c, _ in rectangles for row in (a - 1, c)})


def white_multiples(power):
    count = 0
    for top, bottom in zip(rows, rows[1:]):
        columns = reached = 0
        for left, right in sorted((b - 1, d) for a, b, c, d in rectangles if a <= bottom <= c):
            columns += max(0, right // power - max(left, reached) // power)
            reached = max(reached, right)
        count += (bottom // power - top // power) * columns
    return count


powers = [1 << e for e in range(30) if 1 << e < k]
print("Hamed" if any(white_multiples(power) % 2 for power in powers) else "Malek")
