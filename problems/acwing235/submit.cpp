// AcWing 235, Magic Beads: an option of a pile is worth the xor of the Grundy values of its
// proper divisors, with one left out.
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

void fail(const char *cause) {
    fprintf(stderr, "error: %s\n", cause);
    exit(1);
}

// The next number, or -1 at the end of the input if it may end here.
int readInt(bool mayEnd = false) {
    int c = getchar(), x = 0;
    while (c > 0 && strchr(" \t\r\n\xEF\xBB\xBF\x1A", c)) c = getchar(); // blanks, BOM, Ctrl-Z
    if (c == EOF && mayEnd) return -1;
    if (c == EOF) fail("the input ends too early");
    do {
        if (c < '0' || c > '9' || x > (INT_MAX - (c - '0')) / 10) fail("not a number in 0..2^31-1");
        x = 10 * x + (c - '0');
    } while ((c = getchar()) > ' ');
    return x;
}

const int MAX_PILE = 4096;
int value[MAX_PILE + 1], divisorXor[MAX_PILE + 1];

void tabulate() {
    for (int pile = 1; pile <= MAX_PILE; pile++) {
        unsigned options = 0; // bit v is set if an option has the value v; no value here passes 7
        for (int d = 1; d * d <= pile; d++) {
            if (pile % d != 0 || d == pile) continue;
            options |= 1u << (divisorXor[pile] ^ value[d]);
            if (d > 1) options |= 1u << (divisorXor[pile] ^ value[pile / d]);
        }
        while (options >> value[pile] & 1) value[pile]++;
        for (int m = 2 * pile; m <= MAX_PILE; m += pile) divisorXor[m] ^= value[pile];
    }
}

int main() {
    tabulate();
    for (int n; (n = readInt(true)) != -1;) {
        int sum = 0;
        while (n--) {
            int pile = readInt();
            if (pile > MAX_PILE) fail("a pile is too large for the table");
            sum ^= value[pile];
        }
        puts(sum != 0 ? "freda" : "rainbow");
    }
    return 0;
}
