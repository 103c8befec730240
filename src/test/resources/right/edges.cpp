#include <iostream>
#include <cstdio>
#include <cmath>
#include <algorithm>
using namespace std;
int jump[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
long long f[25][25];
int stop[25][25];
int n, m, cx, cy;
void mark() {
    stop[cx][cy] = 1;
    for (int k = 0; k < 8; k++) {
        int a = cx + jump[k][0];
        int b = cy + jump[k][1];
        if (a >= 0 && b >= 0) stop[a][b] = 1;
    }
}
int main() {
    cin >> n >> m >> cx >> cy;
    mark();
    for (int i = 0; i <= n; i++) {
        if (stop[i][0] == 1) break;
        f[i][0] = 1;
    }
    for (int j = 0; j <= m; j++) {
        if (stop[0][j] == 1) break;
        f[0][j] = 1;
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (stop[i][j] == 0) f[i][j] = f[i - 1][j] + f[i][j - 1];
    printf("%lld", f[n][m]);
    return 0;
}
