// Prints the smallest term of the Zeckendorf representation.
#include <cstdio>
long long f[80] = {1, 2};
int main() {
    long long n, last = 0;
    scanf("%lld", &n);
    for (int i = 2; i < 80; i++) f[i] = f[i - 1] + f[i - 2];
    for (int i = 79; i >= 0; i--)
        if (f[i] <= n) n -= f[i], last = f[i];
    printf("%lld\n", last);
}
