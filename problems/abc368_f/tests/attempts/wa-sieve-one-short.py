# Mistake: the sieve stops before 100000, which keeps the count 0.
LARGEST = 100000
counts = [0] * (LARGEST + 1)
for prime in range(2, LARGEST):
    if counts[prime] == 0:
        for multiple in range(prime, LARGEST, prime):
            counts[multiple] = counts[multiple // prime] + 1
input()
xor = 0
for number in map(int, input().split()):
    xor ^= counts[number]
print("Anna" if xor else "Bruno")
