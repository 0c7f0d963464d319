# Mistake: an escaped mouse wins for nobody, so the escapes are left out.
w, b = map(int, input().split())
chance, all_black = 0.0, 1.0
for draw in range(b + 1 if w else 0):
    white = w / (w + b - draw)
    if draw % 2 == 0:
        chance += all_black * white
    all_black *= 1 - white
print(f"{chance:.12f}")
