# Mistake: ones after the first larger pile are counted too.
for _ in range(int(input())):
    n = int(input())
    ones = input().split().count("1")
    print("First" if ones % 2 == (ones == n) else "Second")
