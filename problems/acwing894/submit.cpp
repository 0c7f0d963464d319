// AcWing 894, Splitting Nim: a pile x > 0 is worth whichever of 2x - 2 and 2x - 1 has an odd
// number of 1 bits.
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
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
