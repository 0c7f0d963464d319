// Mistake: stops at the first amount that is too large, but the amounts are not sorted.
#include <cstdio>
int amounts[100];
bool won[1000001];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int j = 0; j < k; j++) scanf("%d", &amounts[j]);
    for (int heap = 1; heap <= n; heap++) {
        for (int j = 0; j < k && amounts[j] <= heap; j++) won[heap] |= !won[heap - amounts[j]];
        putchar(won[heap] ? 'W' : 'L');
    }
    puts("");
}
