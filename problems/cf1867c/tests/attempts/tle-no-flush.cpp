// Mistake: the moves stay in the buffer, so each side waits for the other.
#include <cstdio>
int main() {
    int games, n, member;
    for (scanf("%d", &games); games--;) {
        int move = 0;
        for (scanf("%d", &n); n--;) scanf("%d", &member), move += member == move;
        do printf("%d\n", move);
        while (scanf("%d", &move) == 1 && move >= 0);
    }
}
