// Mistake: stores the sizes as float, which drops their low bits.
#include <cstdio>
float a[100001];
int main() {
    int n, x = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%f", &a[i]);
    for (int i = 1; i <= n; i += 2) x ^= (int)a[i];
    puts(x ? "Yes" : "No");
}
