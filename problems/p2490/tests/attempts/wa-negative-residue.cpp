// Subtracts the lost placements without adding the modulus back.
#include <cstdio>
const int MOD = 1000000007;
int c[10005][105];
long long f[10005];
int main() {
    int n, k, d;
    scanf("%d %d %d", &n, &k, &d);
    for (int i = 0; i <= n; i++) {
        c[i][0] = 1;
        for (int j = 1; j <= i && j <= k; j++) c[i][j] = (c[i - 1][j - 1] + c[i - 1][j]) % MOD;
    }
    int h = k / 2;
    f[0] = 1;
    for (int bit = 0; bit < 14; bit++)
        for (int s = n - k; s > 0; s--)
            for (int j = d + 1; j <= h && (j << bit) <= s; j += d + 1)
                f[s] = (f[s] + f[s - (j << bit)] * c[h][j]) % MOD;
    long long lost = 0;
    for (int s = 0; s <= n - k; s++) lost = (lost + f[s] * c[n - h - s][h]) % MOD;
    printf("%lld\n", (c[n][k] - lost) % MOD);
}
