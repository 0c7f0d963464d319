// AcWing 893, Set Nim: tabulate one pile's Grundy values, then xor the piles' values.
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

const int MAX_PILE = 1000000;

int main() {
    std::vector<int> amounts, value;
    for (int k = readInt(); k > 0; k--) {
        amounts.push_back(readInt());
        if (amounts.back() == 0) fail("an amount is 0");
    }
    // seenAt[v] == p says that pile p has an option of value v, so nothing needs clearing.
    std::vector<int> seenAt(amounts.size() + 1, -1);
    int sum = 0;
    for (int n = readInt(); n > 0; n--) {
        int pile = readInt();
        if (pile > MAX_PILE) fail("a pile is too large for the table");
        for (int p = (int)value.size(); p <= pile; p++) {
            for (size_t i = 0; i < amounts.size(); i++)
                if (amounts[i] <= p) seenAt[value[p - amounts[i]]] = p;
            int mex = 0;
            while (seenAt[mex] == p) mex++;
            value.push_back(mex);
        }
        sum ^= value[pile];
    }
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
