# Mistake: assumes that every coin is taken in the end.
for _ in range(int(input())):
    n, coins = int(input()), input()
    print("YES" if n % 2 else "NO")
