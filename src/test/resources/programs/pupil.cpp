// A learner's program. CheckCommandTest switches its bugs on, by putting their names in BUGS.
#include <cstdio>
#include <cstdlib>
#include <cstring>
struct SoThatTheInterpreterDeclines { ~SoThatTheInterpreterDeclines() {} } it;
#define HAS(bug) (strstr("BUGS", bug) != 0)
#define SIZE 25
long long f[SIZE][SIZE];
bool closed[SIZE][SIZE];
int n, m, x, y;
int down[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2}, right[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};

long long walk(int i, int j) {
  if (i > n || j > m || closed[i][j]) return 0;
  return i == n && j == m ? 1 : walk(i + 1, j) + walk(i, j + 1);
}

int main() {
  if (HAS("files")) {
    freopen("D:\\noip\\horse.in", "r", stdin);
    freopen("horse.out", "w", stdout);
  }
  if (HAS("extra_output")) printf("请输入4个数：");
  scanf("%d %d %d %d", &n, &m, &x, &y);
  for (int k = 0; k < 9; k++) {
    int i = x + down[k], j = y + right[k];
    if (HAS("out_of_bounds") || (i >= 0 && j >= 0 && i <= n && j <= m)) closed[i][j] = true;
  }
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++)
      if (closed[i][j]) f[i][j] = 0;
      else if (i + j == 0 || (HAS("edge_restarts") && i * j == 0)) f[i][j] = 1;
      else f[i][j] = (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0);
  long long paths = HAS("too_slow") ? walk(0, 0) : f[n][m];
  printf("%lld\n", HAS("int32") ? (int) paths : paths);
  if (HAS("pause")) system("pause");
  return 0;
}
