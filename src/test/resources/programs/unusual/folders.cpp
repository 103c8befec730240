#include "count.h"
long long f[25][25];
int main() {
  freopen("in/1.txt", "r", stdin);
  freopen("D:\\out\\1.txt", "a", stdout);
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  std::cout << count(f, n, m, x, y);
}
