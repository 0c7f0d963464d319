// AcWing 892, Staircase Nim: the game is Nim on steps 1, 3, 5, ... from the ground.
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

int main() {
    int n = readInt(), sum = 0;
    for (int below = 0; below < n; below++) {
        int stones = readInt();
        if (below % 2 == 0) sum ^= stones;
    }
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
