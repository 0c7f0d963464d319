// Too slow: takes each vertex's mex afresh, even at an only child.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
int main() {
    int tests, n;
    for (scanf("%d", &tests); tests--;) {
        scanf("%d", &n);
        vector<vector<int>> children(n + 1);
        for (int v = 1, parent; v <= n; v++) scanf("%d", &parent), children[parent].push_back(v);
        vector<int> order = children[0], value(n + 1), seen_at(2 * n + 2);
        for (int i = 0; i < n; i++)
            for (int child : children[order[i]]) order.push_back(child);
        reverse(order.begin(), order.end());
        vector<vector<int>> cuts(n + 1); // the deepest cut first
        for (int v : order) {
            vector<int> &own = cuts[v];
            for (int child : children[v]) {
                vector<int> theirs = move(cuts[child]);
                theirs.push_back(value[child]);
                if (own.empty() || theirs.size() < own.size()) swap(own, theirs);
                if (theirs.empty()) continue;
                for (int d = 1; d <= (int)own.size(); d++) own.end()[-d] ^= theirs.end()[-d];
            }
            if (own.empty()) own = {0};
            for (int entry : own) seen_at[entry] = v;
            while (seen_at[value[v]] == v) value[v]++;
        }
        int sum = 0;
        for (int root : children[0]) sum ^= value[root];
        puts(sum ? "YES" : "NO");
    }
}
