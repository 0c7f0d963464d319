# Moves in the largest heap that wins instead of the first.
k = int(input())
a = list(map(int, input().split()))
x = 0
for v in a:
    x ^= v
if x == 0:
    print("lose")
else:
    i = max((i for i, v in enumerate(a) if v ^ x < v), key=lambda i: a[i])
    print(a[i] - (a[i] ^ x), i + 1)
    a[i] ^= x
    print(" ".join(map(str, a)))
