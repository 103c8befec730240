#include "count.h"
const char *names[] = {"input", "output"};
long long f[25][25];
int main() {
  int n, m, x, y;
  std::ifstream(names[0]) >> n >> m >> x >> y;
  std::ofstream(names[1]) << count(f, n, m, x, y);
}
