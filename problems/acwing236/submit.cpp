// AcWing 236, Georgia and Bob: pair the pieces from the right, and play Nim on the gaps inside
// the pairs.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

void fail(const char *cause) {
    fprintf(stderr, "error: %s\n", cause);
    exit(1);
}

int readInt() {
    int c = getchar(), x = 0;
    while (c > 0 && strchr(" \t\r\n\xEF\xBB\xBF\x1A", c)) c = getchar(); // blanks, BOM, Ctrl-Z
    if (c == EOF) fail("the input ends too early");
    do {
        if (c < '0' || c > '9' || x > (INT_MAX - (c - '0')) / 10) fail("not a number in 0..2^31-1");
        x = 10 * x + (c - '0');
    } while ((c = getchar()) > ' ');
    return x;
}

int main() {
    for (int cases = readInt(); cases > 0; cases--) {
        std::vector<int> cells(1, 0); // the wall
        for (int n = readInt(); n > 0; n--) cells.push_back(readInt());
        std::sort(cells.begin(), cells.end());
        if (std::adjacent_find(cells.begin(), cells.end()) != cells.end())
            fail("two pieces share a cell, or one is on cell 0");
        int sum = 0;
        for (int i = (int)cells.size() - 1; i > 0; i -= 2) sum ^= cells[i] - cells[i - 1] - 1;
        puts(sum != 0 ? "Georgia will win" : "Bob will win");
    }
    return 0;
}
