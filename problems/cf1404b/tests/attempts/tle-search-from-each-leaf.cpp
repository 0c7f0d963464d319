// Mistake: finds the diameter by a search from every leaf, which is quick only on a path.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> distances(const vector<vector<int> >& graph, int start) {
    vector<int> distance(graph.size(), -1), queue(1, start);
    distance[start] = 0;
    for (size_t i = 0; i < queue.size(); i++)
        for (int next : graph[queue[i]])
            if (distance[next] < 0) distance[next] = distance[queue[i]] + 1, queue.push_back(next);
    return distance;
}

int main() {
    int games, n, a, b, da, db;
    scanf("%d", &games);
    while (games--) {
        scanf("%d %d %d %d %d", &n, &a, &b, &da, &db);
        vector<vector<int> > graph(n + 1);
        for (int i = 1, u, v; i < n; i++) {
            scanf("%d %d", &u, &v);
            graph[u].push_back(v), graph[v].push_back(u);
        }
        int diameter = 0;
        for (int leaf = 1; leaf <= n; leaf++)
            if (graph[leaf].size() == 1)
                for (int distance : distances(graph, leaf)) diameter = max(diameter, distance);
        puts(distances(graph, a)[b] <= da || min(diameter, db) <= 2 * da ? "Alice" : "Bob");
    }
}
