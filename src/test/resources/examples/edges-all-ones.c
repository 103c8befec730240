// verdict: failing
// causes: edge_all_ones
// fix: found
#include <stdio.h>
long long ways[21][21];
int n, m, x, y;
int attacked(int i, int j) {
  int far = (i - x) * (i - x) + (j - y) * (j - y);
  return far == 0 || far == 5;
}
int main(void) {
  int i, j;
  scanf("%d %d %d %d", &n, &m, &x, &y);
  for (i = 0; i <= n; i++) ways[i][0] = 1; // look here
  for (j = 0; j <= m; j++) ways[0][j] = 1; // look here
  for (i = 1; i <= n; i++)
    for (j = 1; j <= m; j++)
      if (!attacked(i, j)) ways[i][j] = ways[i - 1][j] + ways[i][j - 1];
  printf("%lld\n", ways[n][m]);
  return 0;
}
