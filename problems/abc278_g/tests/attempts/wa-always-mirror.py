# With no middle to take, it goes second and mirrors, though a move may then cross the middle.
n, least, most = map(int, input().split())
middles = [y for y in range(least, most + 1) if (n - y) % 2 == 0]
print("First" if middles else "Second", flush=True)
if middles:
    print((n - middles[0]) // 2 + 1, middles[0], flush=True)
while True:
    x, y = map(int, input().split())
    if x <= 0:
        break
    print(n + 2 - x - y, y, flush=True)
