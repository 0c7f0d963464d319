# Mistake: forgets which half is the heavier, and which has more blanks.
n = int(input())
ticket = input()
halves = ticket[: n // 2], ticket[n // 2 :]
sums = [sum(int(place) for place in half if place != "?") for half in halves]
blanks = [half.count("?") for half in halves]
print("Bicarp" if 2 * abs(sums[0] - sums[1]) == 9 * abs(blanks[0] - blanks[1]) else "Monocarp")
