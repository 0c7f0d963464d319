# Mistake: a gap below the largest number is ignored.
n = int(input())
largest = int(input().split()[-1])
print("Alice" if (largest - n + 1) % 2 else "Bob")
