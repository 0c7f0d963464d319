// Too slow: climbs the chain in jumps of powers of two.
#include <algorithm>
#include <cstdio>
int n, m, queries, type, x, b, c, p, last_odd[1000001], jump[20][1000001];
int next_end() {
    if (type == 0) return scanf("%d", &x), x;
    x = (x * b + c) % p;
    return x % n + 1;
}
int main() {
    scanf("%d %d %d %d", &n, &m, &queries, &type);
    for (int i = 1, value; i <= n; i++) {
        scanf("%d", &value);
        last_odd[i] = value % 2 ? i : last_odd[i - 1];
        jump[0][i] = last_odd[std::max(i - m - 1, 0)];
    }
    for (int level = 1; level < 20; level++)
        for (int i = 1; i <= n; i++) jump[level][i] = jump[level - 1][jump[level - 1][i]];
    if (type == 1) scanf("%d %d %d %d", &x, &b, &c, &p);
    unsigned sum = 0;
    for (unsigned i = 1; i <= (unsigned)queries; i++) {
        int u = next_end(), v = next_end(), l = std::min(u, v), safe = last_odd[std::max(u, v)];
        for (int level = 20; level--;)
            if (jump[level][safe] >= l) safe = jump[level][safe];
        if (safe != l) sum += i * i;
    }
    printf("%u\n", sum);
}
