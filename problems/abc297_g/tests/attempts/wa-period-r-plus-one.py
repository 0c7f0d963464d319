# Mistake: keeps the period R + 1 of Bash's game, which is right only for L = 1.
n, least, most = map(int, input().split())
xor = 0
for heap in map(int, input().split()):
    xor ^= heap % (most + 1) // least
print("First" if xor else "Second")
