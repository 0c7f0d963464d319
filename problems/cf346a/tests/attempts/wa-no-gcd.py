# Mistake: assumes that every number up to the largest gets added.
n = int(input())
numbers = list(map(int, input().split()))
print("Alice" if (max(numbers) - n) % 2 else "Bob")
