#include <bits/stdc++.h>
#define ll long long
using namespace std;
int n, m, x, y;
ll memo[22][22];
ll walk(int i, int j) {
    if (i > n || j > m) return 0;
    int far = (i - x) * (i - x) + (j - y) * (j - y);
    if (far == 0 || far == 5) return 0;
    if (i == n && j == m) return 1;
    if (memo[i][j] != -1) return memo[i][j];
    return memo[i][j] = walk(i + 1, j) + walk(i, j + 1);
}
int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> x >> y;
    memset(memo, -1, sizeof memo);
    cout << walk(0, 0) << "\n";
    return 0;
}
