# Mistake: the race goes on when the two best letters are equal.
from collections import deque

oleg, igor = sorted(input()), sorted(input(), reverse=True)
n = len(oleg)
hands = [deque(oleg[: (n + 1) // 2]), deque(igor[: n // 2])]
front, back = [], []
for turn in range(n):
    if all(hands) and hands[0][0] <= hands[1][0]:
        front.append(hands[turn % 2].popleft())
    else:
        back.append(hands[turn % 2].pop())
print("".join(front + back[::-1]))
