# Mistake: leaves the case added = near out of both shifted ranges.
def balance(near, far, added):
    if added == far:
        return 0
    if far < added < near:
        return added - 1
    if near < added < far:
        return added + 1
    return added


for _ in range(int(input())):
    n = int(input())
    heaps = list(map(int, input().split()))
    left, right = heaps[:], heaps[:]
    for length in range(1, n):
        for i in range(n - length):
            left[i] = balance(left[i], right[i], heaps[i + length])
            right[i] = balance(right[i + 1], left[i + 1], heaps[i])
    print(int(left[0] != 0))
