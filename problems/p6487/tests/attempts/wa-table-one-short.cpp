// The table ends one Fibonacci number before the largest in range.
#include <cstdio>
long long f[71] = {1, 2};
int main() {
    long long n, last = 0;
    scanf("%lld", &n);
    for (int i = 2; i < 71; i++) f[i] = f[i - 1] + f[i - 2];
    for (int i = 70; i >= 0; i--)
        if (f[i] <= n) n -= f[i], last = f[i];
    printf("%lld\n", last);
}
