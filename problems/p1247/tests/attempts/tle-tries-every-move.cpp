// Too slow: tries every amount from every heap.
#include <cstdio>
int k, sum, heaps[500000];
int main() {
    scanf("%d", &k);
    for (int i = 0; i < k; i++) scanf("%d", &heaps[i]), sum ^= heaps[i];
    for (int i = 0; i < k; i++)
        for (int take = 1; take <= heaps[i]; take++) {
            if (sum ^ heaps[i] ^ (heaps[i] - take)) continue;
            printf("%d %d\n", take, i + 1);
            heaps[i] -= take;
            for (int j = 0; j < k; j++) printf("%d%c", heaps[j], j + 1 < k ? ' ' : '\n');
            return 0;
        }
    puts("lose");
}
