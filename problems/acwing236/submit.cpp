// AcWing 236, Georgia and Bob: pair the pieces from the right, and play Nim on the gaps inside
// the pairs.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
}

int main() {
    for (int cases = readInt(); cases > 0; cases--) {
        std::vector<int> cells(1, 0); // the wall
        for (int n = readInt(); n > 0; n--) cells.push_back(readInt());
        std::sort(cells.begin(), cells.end());
        int sum = 0;
        for (int i = (int)cells.size() - 1; i > 0; i -= 2) sum ^= cells[i] - cells[i - 1] - 1;
        puts(sum != 0 ? "Georgia will win" : "Bob will win");
    }
    return 0;
}
