# Mistake: piles 1, 3, 5, 7 have the values 1, 2, 3, 4, but pile 9 does not have 5.
for _ in range(int(input())):
    input()
    total = 0
    for pile in map(int, input().split()):
        if pile % 2:
            total ^= (pile + 1) // 2
    print("Alice" if total else "Bob")
