# Mistake: assumes that every stone is taken, unless there is a single pile.
for _ in range(int(input())):
    n = int(input())
    total = sum(map(int, input().split()))
    print("T" if n == 1 or total % 2 else "HL")
