// Mistake: takes the smaller end of each edge for the parent.
#include <cstdio>
#include <vector>
std::vector<int> adj[100005];
int n, k, m, dp[100005][40];
void down(int v, int p) {
    for (int c : adj[v]) if (c != p) {
        down(c, v);
        for (int j = 0; j < m; j++) dp[v][(j + 1) % m] ^= dp[c][j];
    }
}
void up(int v, int p) {
    static int rest[40];
    for (int c : adj[v]) if (c != p) {
        for (int j = 0; j < m; j++) rest[j] = dp[v][j] ^ dp[c][(j + m - 1) % m];
        for (int j = 0; j < m; j++) dp[c][(j + 1) % m] ^= rest[j];
        up(c, v);
    }
}
int main() {
    scanf("%d %d", &n, &k);
    m = 2 * k;
    for (int i = 1, x, y; i < n; i++) {
        scanf("%d %d", &x, &y);
        if (x < y) adj[x].push_back(y);
        else adj[y].push_back(x);
    }
    for (int v = 1; v <= n; v++) scanf("%d", &dp[v][0]);
    down(1, 0);
    up(1, 0);
    for (int v = 1; v <= n; v++) {
        int x = 0;
        for (int j = k; j < m; j++) x ^= dp[v][j];
        printf("%d ", x != 0);
    }
    puts("");
}
