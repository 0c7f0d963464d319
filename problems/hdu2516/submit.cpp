// HDU 2516, Stone-Taking Game: the opener loses exactly on a Fibonacci number.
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

bool isFibonacci(unsigned n) {
    unsigned current = 1, before = 1; // unsigned, since current can reach 2971215073
    while (current < n) {
        current += before;
        before = current - before;
    }
    return current == n;
}

int main() {
    for (int heap; (heap = readInt(true)) > 0;) puts(isFibonacci(heap) ? "Second win" : "First win");
    return 0;
}
