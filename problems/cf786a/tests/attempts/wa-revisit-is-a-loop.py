# Mistake: a memoised search takes a position that it is still working on for a draw.
import sys

sys.setrecursionlimit(20000)
n = int(input())
lengths = [list(map(int, input().split()))[1:] for _ in range(2)]
known = {(0, 0): -1, (1, 0): -1}


def search(player, place):
    if (player, place) not in known:
        known[player, place] = 0
        known[player, place] = max(-search(1 - player, (place + x) % n) for x in lengths[player])
    return known[player, place]


for player in range(2):
    print(*(["Lose", "Loop", "Win"][search(player, place) + 1] for place in range(1, n)))
