// The middle number is a good pivot for a shuffled or a sorted list, and the worst for a valley.
#include <algorithm>
#include <cstdio>
#include <vector>

typedef std::vector<int>::iterator Place;

int pivot;
bool is_above(int number) { return number > pivot; }
bool is_pivot(int number) { return number == pivot; }

void sort_falling(Place begin, Place end) {
    if (end - begin < 2) return;
    pivot = begin[(end - begin) / 2];
    Place equal = std::stable_partition(begin, end, is_above);
    Place below = std::stable_partition(equal, end, is_pivot);
    sort_falling(begin, equal);
    sort_falling(below, end);
}

int main() {
    int games, n;
    scanf("%d", &games);
    while (games--) {
        scanf("%d", &n);
        std::vector<int> numbers(n);
        for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
        sort_falling(numbers.begin(), numbers.end());
        long long scores[2] = {0, 0};
        for (int turn = 0; turn < n; turn++)
            if (numbers[turn] % 2 == turn % 2) scores[turn % 2] += numbers[turn];
        puts(scores[0] == scores[1] ? "Tie" : scores[0] > scores[1] ? "Alice" : "Bob");
    }
}
