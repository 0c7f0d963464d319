// AcWing 893, Set Nim: tabulate one pile's Grundy values, then xor the piles' values.
#include <cstdio>
#include <cstdlib>
#include <vector>

int readInt(int most) {
    int x;
    if (scanf("%d", &x) == 1 && 0 <= x && x <= most) return x;
    fprintf(stderr, "error: expected a number from 0 to %d\n", most);
    exit(1);
}

const int LARGEST = 1000000;

int main() {
    std::vector<int> amounts, value;
    for (int k = readInt(LARGEST); k > 0; k--) amounts.push_back(readInt(LARGEST));
    // seenAt[v] == p says that pile p has an option of value v, so nothing needs clearing.
    std::vector<int> seenAt(amounts.size() + 1, -1);
    int sum = 0;
    for (int n = readInt(LARGEST); n > 0; n--) {
        int pile = readInt(LARGEST);
        for (int p = (int)value.size(); p <= pile; p++) {
            for (size_t i = 0; i < amounts.size(); i++)
                if (0 < amounts[i] && amounts[i] <= p) seenAt[value[p - amounts[i]]] = p;
            int mex = 0;
            while (seenAt[mex] == p) mex++;
            value.push_back(mex);
        }
        sum ^= value[pile];
    }
    puts(sum != 0 ? "Yes" : "No");
    return 0;
}
