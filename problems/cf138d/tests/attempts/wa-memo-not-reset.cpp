// Mistake: the second colour reuses the memo of the first.
#include <cstdio>
#include <cstring>
int n, m;
char s[21][22];
short memo[42][42][42][42];
// The cells of one colour with a <= row + col < b and c <= row - col + m - 1 < d.
int grundy(int colour, int a, int b, int c, int d) {
    short &res = memo[a][b][c][d];
    if (res >= 0) return res;
    bool seen[256] = {};
    for (int i = 0; i < n; i++)
        for (int j = (i + colour) % 2; j < m; j += 2) {
            int u = i + j, v = i - j + m - 1, x;
            if (u < a || u >= b || v < c || v >= d) continue;
            if (s[i][j] == 'L') x = grundy(colour, a, u, c, d) ^ grundy(colour, u + 1, b, c, d);
            else if (s[i][j] == 'R') x = grundy(colour, a, b, c, v) ^ grundy(colour, a, b, v + 1, d);
            else x = grundy(colour, a, u, c, v) ^ grundy(colour, a, u, v + 1, d) ^
                     grundy(colour, u + 1, b, c, v) ^ grundy(colour, u + 1, b, v + 1, d);
            seen[x] = true;
        }
    for (res = 0; seen[res];) res++;
    return res;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    memset(memo, -1, sizeof memo);
    int all = 0;
    for (int colour = 0; colour < 2; colour++) {
        all ^= grundy(colour, colour, n + m - 1, 0, n + m - 1);
    }
    puts(all ? "WIN" : "LOSE");
}
