# Mistake: the values are taken to repeat from 34 cells on, but the last exception is at 52.
values = [0, 0]
for rest in range(66):
    values.append(min(set(range(70)) - {values[i] ^ values[rest - i] for i in range(rest + 1)}))

for _ in range(int(input())):
    n, row = int(input()), input()
    total, run = 0, 0
    for i in range(n):
        run += 1
        if i == n - 1 or row[i] == row[i + 1]:
            total ^= values[min(run, 34 + run % 34)]
            run = 0
    lead = row.count("R") - row.count("B")
    print("Alice" if lead > 0 or lead == 0 and total else "Bob")
