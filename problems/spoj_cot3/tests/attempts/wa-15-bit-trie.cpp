// Mistake: the trie has 15 bits, so it cannot tell values from 32,767 up apart.
#include <cstdio>
#include <vector>
using namespace std;
const int N = 100001, BITS = 15;
struct Fork {
    int half[2], pending;
    bool full;
} forks[N * (BITS + 1)];
vector<int> neighbours[N];
int n, used, black[N], parent[N], options[N], value[N], below[N], after[N];

int *open(int f, int bits) {
    Fork &fork = forks[f];
    if (fork.pending >> (bits - 1) & 1) swap(fork.half[0], fork.half[1]);
    for (int half : fork.half) forks[half].pending ^= fork.pending;
    fork.pending = 0;
    return fork.half;
}

int single(int number, int bits) {
    int f = ++used;
    if (bits) forks[f].half[number >> (bits - 1) & 1] = single(number, bits - 1);
    forks[f].full = !bits;
    return f;
}

int unite(int a, int b, int bits) {
    if (!a || !b || !bits) return a ? a : b;
    int *ours = open(a, bits), *theirs = open(b, bits);
    for (int i : {0, 1}) ours[i] = unite(ours[i], theirs[i], bits - 1);
    forks[a].full = forks[ours[0]].full && forks[ours[1]].full;
    return a;
}

int mex(int f, int bits) {
    if (!f || !bits) return 0;
    int *half = open(f, bits), high = forks[half[0]].full;
    return high << (bits - 1) | mex(half[high], bits - 1);
}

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
        forks[options[v]].pending ^= below[v];
        if (!black[v]) options[v] = unite(options[v], single(below[v], BITS), BITS);
        value[v] = mex(options[v], BITS);
        below[p] ^= value[v], forks[options[v]].pending ^= value[v];
        options[p] = unite(options[p], options[v], BITS);
    }
    after[0] = value[1];
    for (int v : order) after[v] = after[parent[v]] ^ value[v] ^ below[v];
    bool any = false;
    for (int v = 1; v <= n; v++)
        if (!black[v] && !after[v]) printf("%d\n", v), any = true;
    if (!any) puts("-1");
}
