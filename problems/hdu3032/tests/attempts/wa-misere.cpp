// Mistake: applies the misere rule, reversing the answer when every heap is 1.
#include <cstdio>
unsigned a[1000000];
int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        unsigned x = 0;
        bool ones = true;
        for (int i = 0; i < n; i++) {
            scanf("%u", &a[i]);
            ones &= a[i] == 1;
            x ^= a[i] % 4 == 0 ? a[i] - 1 : a[i] % 4 == 3 ? a[i] + 1 : a[i];
        }
        puts((x > 0) != ones ? "Alice" : "Bob");
    }
}
