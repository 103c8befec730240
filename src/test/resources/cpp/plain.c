#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
typedef struct { int x, y; } Point;
struct Grid { long long **rows; };
long long corner(int n, int m, long long f[n][m]) { return f[n - 1][m - 1]; }
twice(int x) { return 2 * x; }
int main(void) {
  int n, m, new = 2;
  Point horse;
  if (scanf("%d %d %d %d", &n, &m, &horse.x, &horse.y) != 4) return 1;
  struct Grid grid;
  grid.rows = malloc((n + 1) * sizeof(long long *));
  for (int i = 0; i <= n; i++) grid.rows[i] = (long long *) calloc(m + 1, sizeof **grid.rows);
  grid.rows[n][m] += horse.x;
  long long f[n][m];
  f[n - 1][m - 1] = grid.rows[n][m] + grid.rows[0][0];
  int (*square)[m] = malloc(sizeof(int[2][3]) * m);
  square[1][2] = 4;
  horse = (Point){.5 > 0, 2};
  bool yes = n;
  printf("%lld %d %d %d %d %d\n", corner(n, m, f), square[1][2], twice(new), horse.x, yes, scanf("%d", &n));
  free(grid.rows[0]);
  fprintf(stderr, "not shown");
  fprintf(stdout, "%s\n", "end");
  exit(0);
}
