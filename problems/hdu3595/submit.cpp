// HDU 3595, GG and MM: by the Every-SG theorem, MM wins exactly when the pair that lasts longest
// lasts an odd number of moves.
#include <algorithm>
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

// How many moves the pair a <= b lasts when its winner stalls and its loser hurries.
int steps(int a, int b) {
    if (a == 0) return 0;
    int rest = steps(b % a, a);
    // If the rest is won by its mover, stop one multiple short, where that is possible.
    return rest % 2 == 1 && b / a >= 2 ? rest + 2 : rest + 1;
}

int main() {
    for (int n; (n = readInt(true)) != -1;) {
        int longest = 0;
        while (n--) {
            int p = readInt();
            int q = readInt();
            longest = std::max(longest, steps(std::min(p, q), std::max(p, q)));
        }
        puts(longest % 2 == 1 ? "MM" : "GG");
    }
    return 0;
}
