# Mistake: lets T win with a pile that holds exactly half of the stones.
for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    print("T" if 2 * max(piles) >= sum(piles) or sum(piles) % 2 else "HL")
