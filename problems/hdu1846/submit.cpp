// HDU 1846, Brave Game: the first player loses exactly when m + 1 divides the heap.
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
}

int main() {
    for (int games = readInt(); games > 0; games--) {
        unsigned heap = readInt();
        unsigned maxTake = readInt();
        puts(heap % (maxTake + 1) != 0 ? "first" : "second");
    }
    return 0;
}
