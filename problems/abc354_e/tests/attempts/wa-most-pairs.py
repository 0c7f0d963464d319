# Mistake: takes the game to last as long as it can.
from functools import lru_cache
from itertools import combinations


@lru_cache(None)
def most(cards):
    return max((1 + most(cards[:i] + cards[i + 1:j] + cards[j + 1:])
                for (i, p), (j, q) in combinations(enumerate(cards), 2)
                if p[0] == q[0] or p[1] == q[1]), default=0)


cards = tuple(tuple(input().split()) for _ in range(int(input())))
print("Takahashi" if most(cards) % 2 else "Aoki")
