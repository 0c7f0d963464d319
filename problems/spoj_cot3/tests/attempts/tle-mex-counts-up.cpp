// Too slow: counts up from 0 for each mex.
#include <cstdio>
#include <set>
#include <vector>
using namespace std;
const int N = 100001;
vector<int> neighbours[N];
set<int> options[N]; // each has yet to be xored with the node's `pending`
int n, black[N], parent[N], pending[N], value[N], below[N], after[N];
int main() {
    scanf("%d", &n);
    for (int v = 1; v <= n; v++) scanf("%d", &black[v]);
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        neighbours[u].push_back(v), neighbours[v].push_back(u);
    }
    vector<int> order = {1};
    for (int i = 0; i < n; i++)
        for (int next : neighbours[order[i]])
            if (next != parent[order[i]]) parent[next] = order[i], order.push_back(next);
    for (int i = n; i--;) {
        int v = order[i], p = parent[v];
        pending[v] ^= below[v];
        if (!black[v]) options[v].insert(below[v] ^ pending[v]);
        while (options[v].count(value[v] ^ pending[v])) value[v]++;
        below[p] ^= value[v], pending[v] ^= value[v];
        if (options[v].size() > options[p].size())
            swap(options[v], options[p]), swap(pending[v], pending[p]);
        for (int option : options[v]) options[p].insert(option ^ pending[v] ^ pending[p]);
        options[v].clear();
    }
    after[0] = value[1];
    for (int v : order) after[v] = after[parent[v]] ^ value[v] ^ below[v];
    bool any = false;
    for (int v = 1; v <= n; v++)
        if (!black[v] && !after[v]) printf("%d\n", v), any = true;
    if (!any) puts("-1");
}
