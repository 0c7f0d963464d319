// Mistake: counts the pairs of equal piles in an int, which 46342 copies overflow.
#include <cstdio>
#include <map>

int main() {
    int n, pairs = 0;
    long long moves = 0;
    std::map<int, int> copies;
    scanf("%d", &n);
    for (int i = 0, pile; i < n; i++) {
        scanf("%d", &pile);
        copies[pile]++;
        moves += pile - i;
    }
    bool is_blocked = false;
    for (auto size : copies) {
        pairs += size.second * (size.second - 1) / 2;
        if (size.second > 1 && (size.first == 0 || copies.count(size.first - 1))) is_blocked = true;
    }
    puts(!is_blocked && pairs <= 1 && moves % 2 == 1 ? "sjfnb" : "cslnb");
}
