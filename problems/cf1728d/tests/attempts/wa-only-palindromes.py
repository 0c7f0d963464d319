# Mistake: takes palindromes for the only draws.
for _ in range(int(input())):
    s = input()
    print("Draw" if s == s[::-1] else "Alice")
