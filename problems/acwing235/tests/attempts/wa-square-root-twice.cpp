// Mistake: the square root of a pile gives two piles.
#include <cstdio>
#include <vector>
int g[1001];
int main() {
    for (int p = 2; p <= 1000; p++) {
        std::vector<int> parts{1};
        for (int d = 2; d * d <= p; d++)
            if (p % d == 0) parts.push_back(d), parts.push_back(p / d);
        int all = 0;
        bool seen[1024] = {};
        for (int d : parts) all ^= g[d];
        for (int d : parts) seen[all ^ g[d]] = true;
        while (seen[g[p]]) g[p]++;
    }
    for (int n, a; scanf("%d", &n) == 1;) {
        int x = 0;
        while (n--) scanf("%d", &a), x ^= g[a];
        puts(x ? "freda" : "rainbow");
    }
}
