# Mistake: takes the smallest number for the step of the final set.
n = int(input())
numbers = list(map(int, input().split()))
print("Alice" if (max(numbers) // min(numbers) - n) % 2 else "Bob")
