// Grundy values below 2000; every larger heap is a win.
#include <cstdio>
const int LIMIT = 2000;
int g[LIMIT], seen[2048];
int main() {
    for (int n = 3; n < LIMIT; n++) {
        for (int a = 1; a < n - a; a++) seen[g[a] ^ g[n - a]] = n;
        while (seen[g[n]] == n) g[n]++;
    }
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        puts(n >= LIMIT || g[n] ? "first" : "second");
    }
}
