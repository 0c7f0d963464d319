# Mistake: Alex is taken to lead in the smaller game too.
from math import comb

for _ in range(int(input())):
    alex, boris = 1, 0
    for n in range(4, int(input()) + 1, 2):
        alex += comb(n - 1, n // 2)
        boris += comb(n - 2, n // 2)
    print(alex % 998244353, boris % 998244353, 1)
