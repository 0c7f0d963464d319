# Mistake: misses that taking from a pair x x is fatal when there is a pile x - 1.
n = int(input())
piles = list(map(int, input().split()))
stuck = len(set(piles)) < n - 1 or piles.count(0) > 1
print("sjfnb" if not stuck and (sum(piles) - n * (n - 1) // 2) % 2 else "cslnb")
