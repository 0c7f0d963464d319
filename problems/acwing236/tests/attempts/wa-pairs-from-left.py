# Mistake: pairs from the left, so an odd count leaves the last piece out.
for _ in range(int(input())):
    n = int(input())
    p = sorted(map(int, input().split()))
    x = 0
    for a, b in zip(p[::2], p[1::2]):
        x ^= b - a - 1
    print("Georgia will win" if x else "Bob will win")
