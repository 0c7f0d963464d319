// Too slow: clears a table of full size for each test.
#include <algorithm>
#include <cstdio>
#include <set>
#include <vector>
using namespace std;
int value[500001];
int main() {
    int tests, n;
    for (scanf("%d", &tests); tests--;) {
        scanf("%d", &n);
        vector<vector<int>> children(n + 1);
        for (int v = 1, parent; v <= n; v++) scanf("%d", &parent), children[parent].push_back(v);
        vector<int> order = children[0];
        for (int i = 0; i < n; i++)
            for (int child : children[order[i]]) order.push_back(child);
        reverse(order.begin(), order.end());
        fill(begin(value), end(value), 0);
        vector<set<int>> seen(n + 1);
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
            // An only child's marks still hold, so its mex goes on from where it stopped.
            if (children[v].size() == 1) {
                int child = children[v][0];
                seen[v] = move(seen[child]);
                seen[v].insert(value[v] = value[child]);
            } else {
                for (int child : children[v]) seen[child].clear();
                seen[v].insert(own.begin(), own.end());
            }
            while (seen[v].count(value[v])) value[v]++;
        }
        int sum = 0;
        for (int root : children[0]) sum ^= value[root];
        puts(sum ? "YES" : "NO");
    }
}
