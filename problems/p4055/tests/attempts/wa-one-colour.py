# Mistake: only the chessboard colour with more cells is searched for winning starts.
n, m = map(int, input().split())
cells = {(r, c) for r in range(1, n + 1) for c, cell in enumerate(input(), 1) if cell == "."}
colours = [sorted(cell for cell in cells if sum(cell) % 2 == colour) for colour in (0, 1)]
partner = {}


def search(cell, marked):
    marked.add(cell)
    r, c = cell
    for side in cells & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
        if side not in partner or partner[side] not in marked and search(partner[side], marked):
            partner[side] = cell
            return True
    return False


starts = set()
for cell in max(colours, key=len):
    marked = set()
    if not search(cell, marked):
        starts |= marked
print("WIN" if starts else "LOSE")
for cell in sorted(starts):
    print(*cell)
