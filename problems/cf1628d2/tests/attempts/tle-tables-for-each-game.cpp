// Too slow: builds the full tables of factorials again for each game.
#include <cstdio>
const long long MOD = 1000000007, MOST = 1000000;
long long factorial[MOST + 1] = {1}, inverse[MOST + 1];
long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent; exponent /= 2, base = base * base % MOD)
        if (exponent % 2) result = result * base % MOD;
    return result;
}
int main() {
    int games, n, m, k;
    for (scanf("%d", &games); games--;) {
        scanf("%d %d %d", &n, &m, &k);
        for (int i = 1; i <= MOST; i++) factorial[i] = factorial[i - 1] * i % MOD;
        inverse[MOST] = power(factorial[MOST], MOD - 2);
        for (int i = MOST; i > 0; i--) inverse[i - 1] = inverse[i] * i % MOD;
        long long sum = 0;
        for (int j = 0; j < m; j++)
            sum = (sum + factorial[n] * inverse[j] % MOD * inverse[n - j] % MOD * (m - j)) % MOD;
        printf("%lld\n", sum * power((MOD + 1) / 2, n - 1) % MOD * k % MOD);
    }
}
