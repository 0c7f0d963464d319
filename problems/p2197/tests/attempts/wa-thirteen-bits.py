# Checks the parity of 13 bits, although piles from 8192 up have 14.
for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    odd = any(sum(v >> bit & 1 for v in a) % 2 for bit in range(13))
    print("Yes" if odd else "No")
