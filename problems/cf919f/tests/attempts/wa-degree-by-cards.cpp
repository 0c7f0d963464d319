// Mistake: degrees count cards, but edges count distinct values.
#include <cstdio>
const int H = 495, W[5] = {0, 1, 9, 81, 729};
int id[6561], code[H], has[H][5], hands, deg[H][H], res[H][H], queue[H * H], tail;
int readHand() {
    int c = 0;
    for (int i = 0, x; i < 8; i++) scanf("%d", &x), c += W[x];
    return id[c];
}
void decide(int me, int other, int r) { res[me][other] = r, queue[tail++] = me * H + other; }
int main() {
    int kinds[H] = {};
    for (int c = 0; c < 6561; c++) {
        int zeros = 8 - c % 9 - c / 9 % 9 - c / 81 % 9 - c / 729;
        if (zeros < 0) continue;
        has[hands][0] = zeros;
        for (int v = 1; v < 5; v++) has[hands][v] = c / W[v] % 9, kinds[hands] += has[hands][v];
        code[hands] = c, id[c] = hands++;
    }
    for (int i = 1; i < H; i++) {
        decide(i, 0, -1);
        for (int j = 1; j < H; j++) deg[i][j] = kinds[i] * kinds[j];
    }
    for (int head = 0; head < tail; head++) {
        int me = queue[head] / H, other = queue[head] % H;
        for (int a = 1; a < 5; a++)
            for (int b = 1; b < 5; b++) {
                int c = (a + b) % 5;
                if (!has[me][b] || !has[other][c]) continue;
                int before = id[code[other] - W[c] + W[a]];
                if (res[before][me]) continue;
                if (res[me][other] < 0) decide(before, me, 1);
                else if (--deg[before][me] == 0) decide(before, me, -1);
            }
    }
    int t, f;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &f);
        int alice = readHand(), bob = readHand();
        int r = f ? -res[bob][alice] : res[alice][bob];
        puts(r > 0 ? "Alice" : r < 0 ? "Bob" : "Deal");
    }
}
