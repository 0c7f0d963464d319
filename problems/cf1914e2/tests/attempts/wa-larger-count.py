# Mistake: the colours are sorted by the larger count, not by the sum.
for _ in range(int(input())):
    input()
    colours = zip(map(int, input().split()), map(int, input().split()))
    colours = sorted(colours, key=max, reverse=True)
    print(sum(1 - b if turn % 2 else a - 1 for turn, (a, b) in enumerate(colours)))
