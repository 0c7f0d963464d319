// AcWing 891, Nim Game: the first player loses exactly when the piles xor to 0.
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
}

int main() {
    int sum = 0;
    for (int n = readInt(); n > 0; n--) sum ^= readInt();
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
