#include <cstdio>
#include <cstdlib>
#include <algorithm>
typedef long long ll;
int n, m, hx, hy;
ll row[25];
inline bool eaten(int i, int j) {
    int a = std::abs(i - hx), b = std::abs(j - hy);
    return a + b == 0 || (a + b == 3 && std::max(a, b) == 2);
}
int main() {
    scanf("%d%d%d%d", &n, &m, &hx, &hy);
    row[0] = 1;
    for (int i = 0; i <= n; ++i)
        for (int j = 0; j <= m; ++j) {
            if (eaten(i, j)) row[j] = 0;
            else if (j > 0) row[j] += row[j - 1];
        }
    printf("%lld\n", row[m]);
    return 0;
}
