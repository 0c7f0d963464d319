// HDU 2516, Stone-Taking Game: the opener loses exactly on a Fibonacci number.
#include <cstdio>

bool isFibonacci(unsigned n) {
    unsigned current = 1, before = 1; // unsigned, since current can reach 2971215073
    while (current < n) {
        current += before;
        before = current - before;
    }
    return current == n;
}

int main() {
    for (int heap; scanf("%d", &heap) == 1 && heap > 0;)
        puts(isFibonacci(heap) ? "Second win" : "First win");
    return 0;
}
