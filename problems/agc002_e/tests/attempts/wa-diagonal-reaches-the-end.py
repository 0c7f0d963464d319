# Mistake: waits for a pile that is too short for the diagonal, and there may be none.
n = int(input())
piles = sorted(map(int, input().split()), reverse=True)
wins = False
for d in range(1, n):
    if piles[d] <= d:
        up, across = piles[d - 1] - d, piles[d:].count(d)
        wins = up % 2 == 1 or across % 2 == 1
        break
print("First" if wins else "Second")
