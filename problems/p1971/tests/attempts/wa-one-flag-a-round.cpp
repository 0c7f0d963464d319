// Mistake: there is room for a flag for each of 1000 rounds, but each move needs one.
#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
const int FLAGS = 1005, WIDTH = 42, CELLS = WIDTH * WIDTH;
bitset<CELLS> usable, seen;
int partner[CELLS];

bool augment(int cell) {
    for (int side : {cell - WIDTH, cell - 1, cell + 1, cell + WIDTH}) {
        if (!usable[side] || seen[side]) continue;
        seen[side] = true;
        if (!partner[side] || augment(partner[side])) {
            partner[cell] = side, partner[side] = cell;
            return true;
        }
    }
    return false;
}

// Whether the matching grows, so that the player to move wins there.
bool add(int cell) {
    usable[cell] = true, seen.reset();
    return augment(cell);
}

int main() {
    int n, m, k;
    cin >> n >> m;
    string board(CELLS, '#');
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cin >> board[r * WIDTH + c];
    int gap = board.find('.');
    vector<int> path = {gap};
    cin >> k;
    for (int i = 0, r, c; i < 2 * k; i++) cin >> r >> c, path.push_back(r * WIDTH + c);
    for (int cell : path) board[cell] = '#';
    for (int cell = 0; cell < CELLS; cell++)
        if (board[cell] == "XO"[(cell / WIDTH + cell + gap / WIDTH + gap) % 2]) add(cell);
    // The shift drops the flags that do not fit.
    bitset<FLAGS> wins;
    for (int i = 2 * k; i >= 0; i--) wins <<= 1, wins[0] = add(path[i]);
    vector<int> mistakes;
    for (int round = 1; round <= k; round++, wins >>= 2)
        if (wins[0] && wins[1]) mistakes.push_back(round);
    cout << mistakes.size() << '\n';
    for (int round : mistakes) cout << round << '\n';
}
