# Mistake: each heap overwrites the flag, so only the last one counts.
for _ in range(int(input())):
    input()
    for heap in map(int, input().split()):
        has_an_odd_heap = heap % 2 == 1
    print("first" if has_an_odd_heap else "second")
