# Mistake: counts only the largest number.
input()
cards = list(map(int, input().split()))
print("Conan" if cards.count(max(cards)) % 2 else "Agasa")
