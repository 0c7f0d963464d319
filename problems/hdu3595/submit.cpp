// HDU 3595, GG and MM: by the Every-SG theorem, MM wins exactly when the pair that lasts longest
// lasts an odd number of moves.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
}

// How many moves the pair a <= b lasts when its winner stalls and its loser hurries.
int steps(int a, int b) {
    if (a == 0) return 0;
    int rest = steps(b % a, a);
    // If the rest is won by its mover, stop one multiple short, where that is possible.
    return rest % 2 == 1 && b / a >= 2 ? rest + 2 : rest + 1;
}

int main() {
    for (int n; scanf("%d", &n) == 1;) {
        int longest = 0;
        for (; n > 0; n--) {
            int p = readInt();
            int q = readInt();
            longest = std::max(longest, steps(std::min(p, q), std::max(p, q)));
        }
        puts(longest % 2 == 1 ? "MM" : "GG");
    }
    return 0;
}
