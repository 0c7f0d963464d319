# Mistake: looks at 30 bits, which is enough for 10^9 but not for twice that.
for _ in range(int(input())):
    input()
    heaps = list(map(int, input().split()))
    xor = 0
    for x, y in zip(heaps[::2], heaps[1::2]):
        value = 0
        while value < 30 and ((x - 1) | (y - 1)) >> value & 1:
            value += 1
        xor ^= value
    print("YES" if xor else "NO")
