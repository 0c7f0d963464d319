# Mistake: drops the even numbers, so Alice takes every other odd one.
for _ in range(int(input())):
    input()
    odd = sum(int(x) % 2 for x in input().split())
    print("Bob" if (odd + 1) // 2 % 2 else "Alice")
