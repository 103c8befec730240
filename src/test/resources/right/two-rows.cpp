#include <bits/stdc++.h>
using namespace std;
#define int long long
int f[2][30], n, m, p, q;
bool check(int i, int j) {
    if (i == p && j == q) return true;
    return abs(i - p) * abs(j - q) == 2;
}
signed main() {
    scanf("%lld %lld %lld %lld", &n, &m, &p, &q);
    f[1][1] = 1;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (check(i, j)) f[i % 2][j + 1] = 0;
            else f[i % 2][j + 1] = f[(i + 1) % 2][j + 1] + f[i % 2][j];
        }
    }
    cout << f[n % 2][m + 1];
    return 0;
}
