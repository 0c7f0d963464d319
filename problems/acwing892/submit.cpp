// AcWing 892, Staircase Nim: the game is Nim on steps 1, 3, 5, ... from the ground.
#include <cstdio>
#include <cstdlib>

int readInt() {
    int x;
    if (scanf("%d", &x) == 1 && x >= 0) return x;
    fputs("error: expected a number\n", stderr);
    exit(1);
}

int main() {
    int n = readInt(), sum = 0;
    for (int below = 0; below < n; below++) {
        int stones = readInt();
        if (below % 2 == 0) sum ^= stones;
    }
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
