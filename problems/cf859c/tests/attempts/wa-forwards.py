# Mistake: runs the recurrence from the first slice, and not from the last.
input()
slices = list(map(int, input().split()))
lead = 0
for size in slices:
    lead = abs(size - lead)
print((sum(slices) - lead) // 2, (sum(slices) + lead) // 2)
