# Mistake: drops every size that is repeated, but three equal heaps leave one unpaired.
from collections import Counter

input()
heaps = list(map(int, input().split()))
xor = 0
for heap in heaps:
    xor ^= heap
single = [size for size, count in Counter(heaps).items() if count == 1]
print(-1 if xor else max(single, default=1) - 1)
