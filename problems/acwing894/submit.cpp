// AcWing 894, Splitting Nim: a pile x > 0 is worth whichever of 2x - 2 and 2x - 1 has an odd
// number of 1 bits, as in the coin game Mock Turtles.
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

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

unsigned value(unsigned pile) {
    if (pile == 0) return 0;
    unsigned even = 2 * (pile - 1), parity = 0;
    for (unsigned bits = even; bits != 0; bits >>= 1) parity ^= bits & 1;
    return parity == 1 ? even : even + 1;
}

int main() {
    unsigned sum = 0;
    for (int n = readInt(); n > 0; n--) sum ^= value(readInt());
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
