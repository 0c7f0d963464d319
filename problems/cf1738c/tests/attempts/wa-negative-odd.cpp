// Mistake: x % 2 is -1, not 1, for a negative odd x.
#include <cstdio>
int main() {
    int tests, n, x;
    for (scanf("%d", &tests); tests--;) {
        scanf("%d", &n);
        int odd = 0;
        for (int i = 0; i < n; i++) scanf("%d", &x), odd += x % 2 == 1;
        puts(odd % 4 == 2 || (odd % 4 == 1 && (n - odd) % 2 == 0) ? "Bob" : "Alice");
    }
}
