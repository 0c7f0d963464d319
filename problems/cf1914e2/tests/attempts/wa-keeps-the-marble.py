# Mistake: the marbles that the movers throw away are assumed to cancel.
for _ in range(int(input())):
    input()
    colours = zip(map(int, input().split()), map(int, input().split()))
    colours = sorted(colours, key=sum, reverse=True)
    print(sum(-b if turn % 2 else a for turn, (a, b) in enumerate(colours)))
