# Mistake: fills the holes of the starting set in turn, and ignores what Bob deletes.
from itertools import count

for _ in range(int(input())):
    input()
    members = set(map(int, input().split()))
    for move in count():
        if move not in members:
            print(move, flush=True)
            if int(input()) < 0:
                break
