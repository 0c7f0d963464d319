// Prints the sum as a signed 32-bit value.
#include <cstdio>
#include <utility>
const int N = 1000005;
int odd[N], parent[N], sz[N], tin[N], slot[N];
int x, B, C, P;
int rnd() { return x = (x * B + C) % P; }
int main() {
    int n, m, q, type;
    scanf("%d %d %d %d", &n, &m, &q, &type);
    for (int i = 1; i <= n; i++) {
        int a;
        scanf("%d", &a);
        odd[i] = a % 2 ? i : odd[i - 1];
        parent[i] = i > m ? odd[i - m - 1] : 0;
    }
    for (int i = n; i >= 1; i--)
        if (odd[i] == i) sz[parent[i]] += ++sz[i];
    slot[0] = 1;
    for (int i = 1; i <= n; i++) {
        tin[i] = slot[parent[i]];
        slot[parent[i]] += sz[i];
        slot[i] = tin[i] + 1;
    }
    if (type) scanf("%d %d %d %d", &x, &B, &C, &P);
    unsigned ans = 0;
    for (unsigned i = 1; i <= (unsigned)q; i++) {
        int l, r;
        if (type) l = rnd() % n + 1, r = rnd() % n + 1;
        else scanf("%d %d", &l, &r);
        if (l > r) std::swap(l, r);
        int t = tin[odd[r]];
        if (t < tin[l] || t >= tin[l] + sz[l]) ans += i * i;
    }
    printf("%d\n", (int)ans);
}
