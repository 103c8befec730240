#include "count.h"
long long f[25][25];
int main() {
  freopen("输入.txt", "r", stdin);
  freopen("输出.txt", "w", stdout);
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  std::cout << count(f, n, m, x, y);
}
