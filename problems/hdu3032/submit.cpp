// HDU 3032, Nim or not Nim?: Lasker's Nim has Nim's values, with 4j + 3 and 4j + 4 swapped.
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

// Unsigned, since the heap 2^31 - 1 has the value 2^31.
unsigned value(unsigned heap) {
    if (heap % 4 == 3) return heap + 1;
    if (heap % 4 == 0 && heap > 0) return heap - 1;
    return heap;
}

int main() {
    for (int games = readInt(); games > 0; games--) {
        unsigned sum = 0;
        for (int n = readInt(); n > 0; n--) sum ^= value(readInt());
        puts(sum != 0 ? "Alice" : "Bob");
    }
    return 0;
}
