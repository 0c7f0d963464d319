# Mistake: a gap between any two neighbours is taken for a win.
n = int(input())
a = list(map(int, input().split()))
print("Alice" if a[-1] - a[0] >= n or (a[-1] - n + 1) % 2 else "Bob")
