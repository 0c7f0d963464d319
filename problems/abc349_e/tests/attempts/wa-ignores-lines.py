# Mistake: nobody can force a line, so it plays for the sums alone.
import sys

numbers = sorted(map(int, sys.stdin.read().split()), reverse=True)
print("Takahashi" if sum(numbers[::2]) > sum(numbers[1::2]) else "Aoki")
