// HDU 1847, Good Luck in CET-4 Everybody!: no power of two is a multiple of 3, so those lose.
#include <cstdio>

int main() {
    for (int cards; scanf("%d", &cards) == 1;) puts(cards % 3 != 0 ? "Kiki" : "Cici");
    return 0;
}
