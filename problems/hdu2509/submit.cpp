// HDU 2509, Be the Winner: splitting a row helps neither player, so this is misere Nim.
#include <cstdio>

int main() {
    for (int n; scanf("%d", &n) == 1;) {
        int sum = 0;
        bool hasBigRow = false;
        for (int row; n > 0 && scanf("%d", &row) == 1; n--) {
            sum ^= row;
            if (row > 1) hasBigRow = true;
        }
        // With no big row, the xor is 0 when the number of single apples is even.
        bool wins = hasBigRow ? sum != 0 : sum == 0;
        puts(wins ? "Yes" : "No");
    }
    return 0;
}
