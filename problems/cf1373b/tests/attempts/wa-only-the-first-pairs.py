# Mistake: counts the pairs that are there at the start, though erasing makes new ones.
import re

for _ in range(int(input())):
    print("DA" if len(re.findall("01|10", input())) % 2 else "NET")
