// verdict: failing
// causes: array_too_small
// fix: found
#include <iostream>
#include <vector>
int main() {
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  std::vector<long long> row(m); // look here
  row[0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      int far = (i - x) * (i - x) + (j - y) * (j - y);
      if (far == 0 || far == 5) row[j] = 0;
      else if (j > 0) row[j] += row[j - 1];
    }
  std::cout << row[m];
}
