// HDU 1848, Fibonacci again and again: tabulate the Grundy values once, then xor three of them.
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

const int MAX_PILE = 10000;
int value[MAX_PILE + 1];

int main() {
    for (int pile = 1; pile <= MAX_PILE; pile++) {
        unsigned options = 0; // bit v is set if an option has the value v
        for (int take = 1, before = 1; take <= pile; take += before, before = take - before)
            options |= 1u << value[pile - take];
        while (options >> value[pile] & 1) value[pile]++;
    }
    for (int m; (m = readInt(true)) != -1;) {
        int n = readInt();
        int p = readInt();
        if (m == 0 && n == 0 && p == 0) break;
        if (m > MAX_PILE || n > MAX_PILE || p > MAX_PILE) fail("a pile is too large for the table");
        puts((value[m] ^ value[n] ^ value[p]) != 0 ? "Fibo" : "Nacci");
    }
    return 0;
}
