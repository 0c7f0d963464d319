// Sums the xors only up to 200, although they reach 255.
#include <cstdio>
const int MOD = 1000000007;
int a[205], f[205][256];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    long long ans = 0;
    f[0][0] = 1;
    for (int marked = 1; marked <= n; marked++) {
        for (int i = 1; i <= n; i++)
            for (int x = 0; x < 256; x++)
                f[i][x] = (f[i - 1][x] + (i == marked ? 0 : f[i - 1][x ^ a[i]])) % MOD;
        for (int x = a[marked]; x <= 200; x++) ans += f[n][x];
    }
    printf("%lld\n", ans % MOD);
}
