// Mistake: checks the parity of bits 0 to 28 only, but 10^9 needs bit 29.
#include <cstdio>
int main() {
    int n, a, count[29] = {};
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &a);
        for (int b = 0; b < 29; b++) count[b] += a >> b & 1;
    }
    bool win = false;
    for (int c : count) win |= c % 2;
    puts(win ? "Yes" : "No");
}
