// Too slow: classifies every length up to 2a for each query, however short the row.
#include <algorithm>
#include <cstdio>
#include <cstring>
enum { USELESS, ONLY_BOB, SINGLE, LONG };
char row[300002];
int kind[600001];
int main() {
    int queries, a, b;
    for (scanf("%d", &queries); queries--;) {
        scanf("%d %d %s", &a, &b, row);
        int n = strlen(row), count[4] = {}, longest = 0;
        for (int length = 0; length <= std::max(n, 2 * a); length++)
            kind[length] = length < b ? USELESS : length < a ? ONLY_BOB : length < 2 * b ? SINGLE : LONG;
        for (int i = 0, length = 0; i <= n; i++) {
            if (row[i] == '.') length++;
            else count[kind[length]]++, longest = std::max(longest, length), length = 0;
        }
        bool wins = !count[LONG] && count[SINGLE] % 2;
        for (int left = 0; count[LONG] == 1 && left <= longest - a; left++) {
            int pieces[4] = {};
            pieces[kind[left]]++, pieces[kind[longest - a - left]]++;
            wins |= !pieces[ONLY_BOB] && !pieces[LONG] && (count[SINGLE] + pieces[SINGLE]) % 2 == 0;
        }
        puts(wins && !count[ONLY_BOB] ? "YES" : "NO");
    }
}
