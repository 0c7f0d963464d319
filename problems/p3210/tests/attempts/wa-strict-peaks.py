# Merges a peak only when it is strictly higher than both neighbours.
def main():
    input()
    a = list(map(int, input().split()))
    run, left, rest = [], None, []
    for z in a:
        if z:
            while len(run) >= 2 and run[-2] < run[-1] > z:
                z -= run.pop()
                z += run.pop()
            run.append(z)
        elif left is None:
            left, run = run[::-1], []
        else:
            rest += run
            run = []
    penalty = 0
    for end in (left, run):
        while len(end) >= 2 and end[-1] >= end[-2]:
            penalty -= end.pop()
            penalty += end.pop()
        rest += end
    rest.sort(reverse=True)
    rest.append(penalty)
    diff, total = sum(rest[::2]) - sum(rest[1::2]), sum(a)
    print((total + diff) // 2, (total - diff) // 2)


main()
