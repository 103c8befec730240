// It has 40 MB on its stack, and writes 3 MB to standard error.
#include "count.h"
int main() {
  volatile long long f[200000][25];
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  if (n == 20 && m == 20 && x == 2) std::cerr << std::string(3 << 20, '.');
  std::cout << count(f, n, m, x, y);
}
