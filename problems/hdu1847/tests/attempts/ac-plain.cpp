// Correct: win table up to 1000.
#include <cstdio>
bool win[1001];
int main() {
    for (int i = 1; i <= 1000; i++)
        for (int k = 1; k <= i; k *= 2) if (!win[i - k]) win[i] = true;
    for (int n; scanf("%d", &n) == 1;) puts(win[n] ? "Kiki" : "Cici");
}
