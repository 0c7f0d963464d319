# Mistake: the mover always writes his best letter in the first blank.
oleg, igor = sorted(input()), sorted(input(), reverse=True)
print("".join((igor if turn % 2 else oleg)[turn // 2] for turn in range(len(oleg))))
