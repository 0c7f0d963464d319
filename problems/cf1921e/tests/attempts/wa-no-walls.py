# Mistake: forgets that a wall stops the prey.
for _ in range(int(input())):
    h, w, xa, ya, xb, yb = map(int, input().split())
    gap = xb - xa
    if gap <= 0 or abs(ya - yb) > gap % 2:
        print("Draw")
    else:
        print("Alice" if gap % 2 else "Bob")
