// This needs C++17.
#include "count.h"
#include <optional>
std::optional<int> n = 0;
long long f[25][25];
int main() {
  int m, x, y;
  std::cin >> *n >> m >> x >> y;
  std::cout << count(f, *n, m, x, y);
}
