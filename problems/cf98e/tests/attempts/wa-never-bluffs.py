# Mistake: nobody asks about a card of their own, so every "no" gives the table's card away.
def chance(m, n):
    hands = []
    while m and n:
        hands.append(n)
        m, n = n - 1, m
    value = 1 / (n + 1)
    for n in reversed(hands):
        value = max(1 / (n + 1), n / (n + 1) * (1 - value))
    return value


shrek = chance(*map(int, input().split()))
print(f"{shrek:.12f} {1 - shrek:.12f}")
