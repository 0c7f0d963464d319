// POJ 3710, Christmas Game: green Hackenbush. An edge on a cycle xors the value with 1, and a bridge
// adds 1 to the value that it carries.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

int readInt(int least, int most) {
    int x;
    if (scanf("%d", &x) == 1 && least <= x && x <= most) return x;
    fputs("error: expected a number in range\n", stderr);
    exit(1);
}

const int MOST = 1000;
std::vector<int> neighbours[MOST + 1];
// A depth of 0 means not yet reached. `lowest` is the least depth that an edge from a subtree reaches.
int depth[MOST + 1], lowest[MOST + 1];

int value(int node, int parent) {
    lowest[node] = depth[node] = depth[parent] + 1;
    int total = 0;
    for (size_t i = 0; i < neighbours[node].size(); i++) {
        int next = neighbours[node][i];
        if (next == parent) {
            parent = 0;  // Skip only one edge to the parent: a second is a gift.
        } else if (depth[next] == 0) {
            int carried = value(next, node);
            bool isOnACycle = lowest[next] < depth[next];
            total ^= isOnACycle ? carried ^ 1 : carried + 1;
            lowest[node] = std::min(lowest[node], lowest[next]);
        } else if (depth[next] <= depth[node]) {  // This edge closes a cycle. Count it at one end.
            total ^= 1;
            lowest[node] = std::min(lowest[node], depth[next]);
        }
    }
    return total;
}

int pictureValue() {
    int nodes = readInt(1, MOST);
    for (int node = 1; node <= nodes; node++) {
        neighbours[node].clear();
        depth[node] = 0;
    }
    for (int edges = readInt(0, MOST * MOST); edges > 0; edges--) {
        int a = readInt(1, nodes);
        int b = readInt(1, nodes);
        neighbours[a].push_back(b);
        if (a != b) neighbours[b].push_back(a);
    }
    return value(1, 0);
}

int main() {
    for (int pictures; scanf("%d", &pictures) == 1;) {
        int total = 0;
        for (; pictures > 0; pictures--) total ^= pictureValue();
        puts(total != 0 ? "Sally" : "Harry");
    }
    return 0;
}
