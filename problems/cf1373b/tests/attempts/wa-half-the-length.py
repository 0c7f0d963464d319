# Mistake: assumes that play goes on until at most one digit is left.
for _ in range(int(input())):
    print("DA" if len(input().strip()) // 2 % 2 else "NET")
