// C++17 has a std::data, and on Windows a long has 32 bits.
#include "count.h"
using namespace std;
long data[25][25];
int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  printf("%ld\n", ::count(data, n, m, x, y));
}
