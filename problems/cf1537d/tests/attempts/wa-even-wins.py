# Mistake: every even number is taken for a win, though 2, 8, 32, ... are lost.
for _ in range(int(input())):
    print("Bob" if int(input()) % 2 else "Alice")
