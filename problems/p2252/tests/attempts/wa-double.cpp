// Computes floor(k * phi) in double.
#include <cmath>
#include <cstdio>
#include <utility>
int main() {
    long long a, b;
    scanf("%lld %lld", &a, &b);
    if (a > b) std::swap(a, b);
    double phi = (1 + sqrt(5.0)) / 2;
    printf("%d\n", (long long)((b - a) * phi) != a);
}
