// HDU 3537, Daizhenyang's Coin: Mock Turtles, where a row is worth the xor of its heads.
#include <cstdio>
#include <set>

// Whichever of 2 * place and 2 * place + 1 has an odd number of one bits.
unsigned mockTurtles(unsigned place) {
    unsigned ones = 0;
    for (unsigned rest = place; rest > 0; rest /= 2) ones += rest % 2;
    return 2 * place + (ones % 2 == 0);
}

int main() {
    for (int n; scanf("%d", &n) == 1;) {
        std::set<unsigned> heads;
        unsigned sum = 0;
        for (unsigned place; n > 0 && scanf("%u", &place) == 1; n--) {
            // A place that is listed twice is still one coin.
            if (heads.insert(place).second) sum ^= mockTurtles(place);
        }
        // This judge asks whether the first player loses.
        puts(sum != 0 ? "No" : "Yes");
    }
    return 0;
}
