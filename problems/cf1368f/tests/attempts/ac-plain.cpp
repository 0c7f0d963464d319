// Keeps every k-th lamp dark and lights k others while it can.
#include <cstdio>
bool on[1005];
int pick[1005];
int main() {
    int n, k = 1;
    scanf("%d", &n);
    while ((k + 1) * (k + 1) <= n) k++;
    while (true) {
        int dark = 0;
        for (int i = 0; i < n; i++)
            if (i % k != 0 && !on[i]) pick[dark++] = i;
        if (dark < k) break;
        printf("%d", k);
        for (int i = 0; i < k; i++) on[pick[i]] = true, printf(" %d", pick[i] + 1);
        printf("\n");
        fflush(stdout);
        int x;
        if (scanf("%d", &x) != 1 || x == -1) return 0;
        for (int i = 0; i < k; i++) on[(x - 1 + i) % n] = false;
    }
    puts("0");
}
