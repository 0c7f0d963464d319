# Mistake: treats all the sticks as one heap, where the heaps' values should be xored.
for _ in range(int(input())):
    input()
    print("first" if sum(map(int, input().split())) % 4 else "second")
