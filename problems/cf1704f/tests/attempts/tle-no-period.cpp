// Too slow: follows the recurrence up to the longest run, with no use of the period.
#include <algorithm>
#include <cstdio>
#include <vector>
char row[500002];
std::vector<int> values = {0, 0};
int value(int run) {
    for (int n = values.size(); n <= run; n++) {
        bool seen[64] = {};
        for (int left = 0; left <= n - 2; left++) seen[values[left] ^ values[n - 2 - left]] = true;
        values.push_back(std::find(seen, seen + 64, false) - seen);
    }
    return values[run];
}
int main() {
    int games, n;
    for (scanf("%d", &games); games--;) {
        scanf("%d %s", &n, row);
        int lead = 2 * std::count(row, row + n, 'R') - n, sum = 0;
        for (int i = 1, start = 0; i <= n; i++)
            if (i == n || row[i] == row[i - 1]) sum ^= value(i - start), start = i;
        puts(lead > 0 || (lead == 0 && sum) ? "Alice" : "Bob");
    }
}
