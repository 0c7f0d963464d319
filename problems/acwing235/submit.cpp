// AcWing 235, Magic Beads: an option of a pile is worth the xor of the Grundy values of its
// proper divisors, with one left out.
#include <cstdio>
#include <cstdlib>

int readInt(int most) {
    int x;
    if (scanf("%d", &x) == 1 && 0 <= x && x <= most) return x;
    fprintf(stderr, "error: expected a number from 0 to %d\n", most);
    exit(1);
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
    for (int n; scanf("%d", &n) == 1;) {
        int sum = 0;
        for (; n > 0; n--) sum ^= value[readInt(MAX_PILE)];
        puts(sum != 0 ? "freda" : "rainbow");
    }
    return 0;
}
