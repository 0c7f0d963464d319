// Too slow: walks the whole tree from every root.
#include <cstdio>
#include <vector>
std::vector<int> neighbours[100001];
int n, k, presents[100001], parent[100001], depth[100001];
int main() {
    scanf("%d %d", &n, &k);
    for (int i = 1, x, y; i < n; i++) {
        scanf("%d %d", &x, &y);
        neighbours[x].push_back(y), neighbours[y].push_back(x);
    }
    for (int v = 1; v <= n; v++) scanf("%d", &presents[v]);
    for (int root = 1; root <= n; root++) {
        std::vector<int> order = {root};
        int sum = parent[root] = depth[root] = 0;
        for (int i = 0; i < n; i++) {
            int v = order[i];
            if (depth[v] / k % 2) sum ^= presents[v];
            for (int next : neighbours[v])
                if (next != parent[v]) parent[next] = v, depth[next] = depth[v] + 1, order.push_back(next);
        }
        printf("%d%c", sum != 0, root < n ? ' ' : '\n');
    }
}
