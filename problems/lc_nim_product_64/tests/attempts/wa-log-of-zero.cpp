// Guards only the second factor against 0 before using the logarithm table.
#include <cstdio>
typedef unsigned long long u64;
int lg[65536], ex[131070];
bool ready;
u64 mul(u64 a, u64 b, int bits) {
    if (b == 0) return 0;
    if (bits == 1) return a & b;
    if (ready && (a | b) < 65536) return ex[lg[a] + lg[b]];
    int h = bits / 2;
    u64 a1 = a >> h, a0 = a ^ a1 << h, b1 = b >> h, b0 = b ^ b1 << h;
    u64 hi = mul(a1, b1, h);
    return (hi ^ mul(a1, b0, h) ^ mul(a0, b1, h)) << h ^ mul(a0, b0, h) ^ mul(hi, 1ULL << (h - 1), h);
}
int main() {
    ex[0] = 1;
    for (int i = 1; i < 65535; i++) ex[i] = mul(ex[i - 1], 10279, 16), lg[ex[i]] = i;
    for (int i = 65535; i <= 2 * 65534; i++) ex[i] = ex[i - 65535];
    ready = true;
    int t;
    scanf("%d", &t);
    while (t--) {
        u64 a, b;
        scanf("%llu %llu", &a, &b);
        printf("%llu\n", mul(a, b, 64));
    }
}
