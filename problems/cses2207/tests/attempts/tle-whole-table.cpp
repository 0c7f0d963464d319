// Too slow: follows the recurrence up to the largest heap.
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    std::vector<int> values = {0};
    int games, heap;
    for (scanf("%d", &games); games--;) {
        scanf("%d", &heap);
        for (int n = values.size(); n <= heap; n++) {
            bool seen[512] = {};
            for (int part = 1; 2 * part < n; part++) seen[values[part] ^ values[n - part]] = true;
            values.push_back(std::find(seen, seen + 512, false) - seen);
        }
        puts(values[heap] ? "first" : "second");
    }
}
