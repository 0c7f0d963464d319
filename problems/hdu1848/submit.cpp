// HDU 1848, Fibonacci again and again: tabulate the Grundy values once, then xor three of them.
#include <cstdio>

const int MAX_PILE = 10000;
int value[MAX_PILE + 1];

int main() {
    for (int pile = 1; pile <= MAX_PILE; pile++) {
        unsigned options = 0; // bit v is set if an option has the value v
        for (int take = 1, before = 1; take <= pile; take += before, before = take - before)
            options |= 1u << value[pile - take];
        while (options >> value[pile] & 1) value[pile]++;
    }
    for (unsigned m, n, p; scanf("%u %u %u", &m, &n, &p) == 3 && (m || n || p);) {
        if (m > MAX_PILE || n > MAX_PILE || p > MAX_PILE) {
            fputs("error: a pile is too large for the table\n", stderr);
            return 1;
        }
        puts((value[m] ^ value[n] ^ value[p]) != 0 ? "Fibo" : "Nacci");
    }
    return 0;
}
