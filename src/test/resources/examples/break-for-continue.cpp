// verdict: failing
// fix: found
#include <bits/stdc++.h>
using namespace std;

long long f[25][25];
bool closed[25][25];
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
int dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++) {
    int i = x + dx[k], j = y + dy[k];
    if (i >= 0 && j >= 0 && i <= n && j <= m)
      closed[i][j] = true;
  }
  f[0][0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (closed[i][j]) break; // look here
      if (i > 0) f[i][j] += f[i - 1][j];
      if (j > 0) f[i][j] += f[i][j - 1];
    }
  cout << f[n][m] << endl;
  return 0;
}
