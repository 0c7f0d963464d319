# Mistake: sorts the middle cards as text, so 9 counts as larger than 10.
sums, middles = [0, 0], []
for _ in range(int(input())):
    cards = input().split()[1:]
    half = len(cards) // 2
    sums[0] += sum(map(int, cards[:half]))
    sums[1] += sum(map(int, cards[len(cards) - half:]))
    if len(cards) % 2:
        middles.append(cards[half])
for turn, card in enumerate(sorted(middles, reverse=True)):
    sums[turn % 2] += int(card)
print(*sums)
