// verdict: failing
// causes: stale_blocked
// fix: found
#include <iostream>
#include <vector>
int main() {
  int n, m, x, y;
  std::cin >> n >> m >> x >> y;
  std::vector<long long> row(m + 1);
  row[0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      int far = (i - x) * (i - x) + (j - y) * (j - y);
      if (far == 0 || far == 5) continue; // look here
      else if (j > 0) row[j] += row[j - 1];
    }
  std::cout << row[m];
}
