# Mistake: the cells that the gap has left stay in the graph.
n, m = map(int, input().split())
board = {(r, c): piece for r in range(1, n + 1) for c, piece in enumerate(input().strip(), 1)}
gap = next(cell for cell in board if board[cell] == ".")
cells = {cell for cell in board if (board[cell] == "O") == (sum(cell + gap) % 2 == 1)}


def search(cell, partner, marked):
    marked.add(cell)
    r, c = cell
    for side in cells & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
        if side not in partner or partner[side] not in marked and search(partner[side], partner, marked):
            partner[cell], partner[side] = side, cell
            return True
    return False


partner, lost = {}, set()
for cell in cells:
    marked = set()
    if cell not in partner and not search(cell, partner, marked):
        lost |= marked
k = int(input())
path = [gap] + [tuple(map(int, input().split())) for _ in range(2 * k)]
mistakes = [i + 1 for i in range(k) if lost.isdisjoint(path[2 * i : 2 * i + 2])]
print(len(mistakes), *mistakes, sep="\n")
