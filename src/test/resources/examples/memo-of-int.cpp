// verdict: failing
// causes: int32
// fix: found
#include <cstdio>
int n, m, x, y;
int memo[21][21]; // look here
long long walk(int i, int j) {
  if (i > n || j > m) return 0;
  if ((i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5) return 0;
  if (i == n && j == m) return memo[i][j] = 1;
  if (memo[i][j] != -1) return memo[i][j];
  return memo[i][j] = walk(i + 1, j) + walk(i, j + 1);
}
int main() {
  for (auto &row : memo) for (auto &each : row) each = -1;
  scanf("%d%d%d%d", &n, &m, &x, &y);
  printf("%lld", walk(0, 0));
}
