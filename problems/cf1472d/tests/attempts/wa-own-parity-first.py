# Mistake: a player denies the opponent only when there is nothing left to score.
for _ in range(int(input())):
    n = int(input())
    a = sorted(map(int, input().split()))
    own = [[x for x in a if x % 2 == parity] for parity in (0, 1)]
    points = [0, 0]
    for turn in range(n):
        if own[turn % 2]:
            points[turn % 2] += own[turn % 2].pop()
        else:
            own[1 - turn % 2].pop()
    print("Alice" if points[0] > points[1] else "Bob" if points[0] < points[1] else "Tie")
