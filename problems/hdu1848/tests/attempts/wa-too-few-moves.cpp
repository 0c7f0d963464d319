// Mistake: the list of moves stops at 377.
#include <cstdio>
int f[13] = {1, 2}, g[1001];
int main() {
    for (int i = 2; i < 13; i++) f[i] = f[i - 1] + f[i - 2];
    for (int v = 1; v <= 1000; v++) {
        bool seen[16] = {};
        for (int s : f) if (s <= v) seen[g[v - s]] = true;
        while (seen[g[v]]) g[v]++;
    }
    for (int m, n, p; scanf("%d %d %d", &m, &n, &p) == 3 && m;)
        puts(g[m] ^ g[n] ^ g[p] ? "Fibo" : "Nacci");
}
