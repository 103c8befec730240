// verdict: failing
// causes: too_slow
// fix: found
#include <cstdio>
int n, m, x, y;
long long memo[21][21];
long long walk(int i, int j) { // look here
  if (i > n || j > m) return 0;
  if ((i == x && j == y) || (i - x) * (i - x) + (j - y) * (j - y) == 5) return 0;
  if (i == n && j == m) return memo[i][j] = 1;
  return memo[i][j] = walk(i + 1, j) + walk(i, j + 1); // look here
}
int main() {
  for (auto &row : memo) for (auto &each : row) each = -1;
  scanf("%d%d%d%d", &n, &m, &x, &y);
  printf("%lld", walk(0, 0));
}
