# Mistake: a row of nothing but ones is treated as if a larger pile followed.
for _ in range(int(input())):
    n = int(input())
    piles = input().split()
    ones = next((i for i in range(n) if piles[i] != "1"), n)
    print("First" if ones % 2 == 0 else "Second")
