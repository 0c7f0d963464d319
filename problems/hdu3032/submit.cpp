// HDU 3032, Nim or not Nim?: Lasker's Nim has Nim's values, with 4j + 3 and 4j + 4 swapped.
#include <cctype>
#include <cstdio>
#include <cstdlib>

// A game may have 10^6 heaps, and this is several times as fast as scanf.
unsigned readInt() {
    int c = getchar();
    while (isspace(c) || c == '+') c = getchar();
    if (!isdigit(c)) fputs("error: expected a number\n", stderr), exit(1);
    unsigned x = 0;
    for (; isdigit(c); c = getchar()) x = 10 * x + (c - '0');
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
