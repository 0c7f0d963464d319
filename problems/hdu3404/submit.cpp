// HDU 3404, Switch lights: a lamp at (x, y) is worth the nim product of x and y.
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && 0 <= x && x < 65536) return x;
    fputs("error: expected a number below 65536\n", stderr);
    exit(1);
}

// The products below 256 that have been worked out, and 0 for the others.
int known[256][256];

// The nim product of numbers below 2^bits, from the products of their halves.
int product(int a, int b, int bits) {
    if (a < 2 || b < 2) return a * b;
    if (bits <= 8 && known[a][b] != 0) return known[a][b];
    int half = bits / 2, base = 1 << half;
    int high = product(a / base, b / base, half), low = product(a % base, b % base, half);
    int cross = product(a / base, b % base, half) ^ product(a % base, b / base, half);
    int result = ((high ^ cross) * base) ^ low ^ product(high, base / 2, half);
    if (bits <= 8) known[a][b] = result;
    return result;
}

int main() {
    for (int games = readInt(); games > 0; games--) {
        int sum = 0;
        for (int n = readInt(); n > 0; n--) {
            int x = readInt(), y = readInt();
            sum ^= product(x, y, 16);
        }
        puts(sum != 0 ? "Have a try, lxhgww." : "Don't waste your time.");
    }
    return 0;
}
